// The game and the position that a subcommand is given. A fault in either ends the subcommand.
#pragma once

#include <optional>
#include <string>

#include "draughts/position.hpp"

namespace crownhead::cli {

inline constexpr auto game_help = "A variant, such as english or international";
inline constexpr auto fen_help = "Start from this position, such as W:W31,K50:B1-5";

const draughts::Variant& variant_named(const std::string& game);

// The usual start if there is no FEN.
draughts::Position root_of(const draughts::Variant& variant,
                           const std::optional<std::string>& fen);

}  // namespace crownhead::cli
