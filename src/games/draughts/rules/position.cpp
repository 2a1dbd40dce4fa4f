#include "games/draughts/rules/position.hpp"

#include <algorithm>

#include "games/draughts/rules/generator/placement.hpp"

namespace crownhead::draughts {
namespace {

bool is_manned(const Variant& variant, int rows_from_back, int column) {
  const int size = variant.board.size();
  switch (variant.lineup) {
    case Lineup::all_but_the_middle: return rows_from_back < size / 2 - 1;
    case Lineup::back_row: return rows_from_back == 0;
    case Lineup::two_back_rows: return rows_from_back < 2;
    case Lineup::second_and_third_rows: return rows_from_back == 1 || rows_from_back == 2;
    case Lineup::trapezium: return rows_from_back <= std::min({2, column, size - 1 - column});
  }
  return false;
}

}  // namespace

Position start_position(const Variant& variant) {
  const Board& board = variant.board;
  Position position{.turn = variant.first};
  for (const Square square : board.squares()) {
    const auto [row, column] = board.coordinates_of(square);
    if (is_manned(variant, row, column)) position.black.insert(square);
    if (is_manned(variant, board.size() - 1 - row, column)) position.white.insert(square);
  }
  return position;
}

Position play(const Variant& variant, const Position& position, const Move& move) {
  const auto placement = placement_of<Bits128>(position);
  const auto next = after(variant, placement, ply_of(placement, move));
  return position_of(next, opponent_of(position.turn));
}

}  // namespace crownhead::draughts
