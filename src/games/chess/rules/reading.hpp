// The move that a text names, or why it names none.
#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

// In any form that `read_spelling` takes. The king castles by going to its goal or to its rook.
// Fails with "illegal_move", which says why, or "ambiguous_move", which lists those that fit.
Result<Move> read_move(const Position& position, std::string_view text);

// The same, or a null move.
Result<Move> read_move_or_null(const Position& position, std::string_view text);

struct Line {
  Variant variant;
  Position start;
  std::vector<Move> moves;
};

// An empty `fen` is the usual start. `moves` have spaces between them, and may be null.
Result<Line> read_line(Variant variant, std::string_view fen, std::string_view moves);

}  // namespace crownhead::chess
