// The two armies of draughts and chess.
#pragma once

#include <cstdint>
#include <string_view>

namespace crownhead::game {

enum class Side : std::uint8_t { white, black };

constexpr Side opponent_of(Side side) { return side == Side::white ? Side::black : Side::white; }
constexpr std::string_view name_of(Side side) { return side == Side::white ? "White" : "Black"; }

}  // namespace crownhead::game
