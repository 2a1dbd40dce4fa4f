// Moves as text: `116-105`, or `pass`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/chinese/position.hpp"

namespace crownhead::chinese {

std::string move_text(Move move);

// The two or more that a move's text names. Fails with "illegal_move".
Result<std::vector<Hole>> read_holes(std::string_view text);

// A legal move. A chain may also be given with every hole that it visits. Fails with
// "illegal_move".
Result<Move> read_move(const Position& position, std::string_view text);

}  // namespace crownhead::chinese
