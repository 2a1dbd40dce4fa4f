#include "engine/evaluation/endings.hpp"

#include <algorithm>
#include <cstdlib>

namespace crownhead::engine {
namespace {

using namespace draughts;

// Its squares are the neighbours of a corner that is not played on.
bool is_in_double_corner(const Board& board, Coordinates place) {
  const int last = board.size() - 1;
  const int column = board.pattern() == Pattern::mirrored ? last - place.column : place.column;
  return place.row + column == 1 || place.row + column == 2 * last - 1;
}

}  // namespace

Score progress_of_hunt(const Board& board, SquareSet hunters, SquareSet quarry) {
  Score progress = 0;
  for (const Square hunted : quarry) {
    const Coordinates there = board.coordinates_of(hunted);
    if (is_in_double_corner(board, there)) progress -= 8;
    for (const Square hunter : hunters) {
      const Coordinates here = board.coordinates_of(hunter);
      const int steps =
          std::max(std::abs(here.row - there.row), std::abs(here.column - there.column));
      progress += 2 * (board.size() - std::max(steps, 2));
    }
  }
  return progress / std::max(quarry.size(), 1);
}

}  // namespace crownhead::engine
