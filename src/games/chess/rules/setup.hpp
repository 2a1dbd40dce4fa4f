// The positions that a game may start from.
#pragma once

#include "base/result.hpp"
#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

inline constexpr int chess960_starts = 960;

// By Scharnagl's numbers, from 0. The usual start is 518.
Position start_position(int number = 518);

// The rooks that stand, with their king, where this variant lets them castle.
Bitboard rooks_placed_to_castle(Variant variant, const Position& position);

// Fails with "bad_position" if no game could have these pieces and checks, and says why.
Result<> check_possible(const Position& position);

}  // namespace crownhead::chess
