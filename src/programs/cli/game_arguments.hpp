// The game and the position that a subcommand is given. A fault in either ends the subcommand.
#pragma once

#include <optional>
#include <string>

#include "games/draughts/rules/position.hpp"
#include "games/game/game.hpp"

namespace crownhead::cli {

inline constexpr auto game_help = "A variant, such as english or international";
inline constexpr auto any_game_help = "A game, such as english, international or chess";
inline constexpr auto fen_help = "Start from this FEN, such as W:W31,K50:B1-5 in draughts";

const game::Game& game_named(const std::string& game);

// Any other game is refused, with what the subcommand is for.
const draughts::Variant& variant_named(const std::string& game,
                                       std::string_view known = "draughts");

// The usual start if there is no FEN.
draughts::Position root_of(const draughts::Variant& variant,
                           const std::optional<std::string>& fen);

}  // namespace crownhead::cli
