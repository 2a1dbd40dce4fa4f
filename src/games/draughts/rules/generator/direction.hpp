// The directions in which pieces move, as shifts of a bitboard.
#pragma once

#include <array>
#include <cstddef>

#include "games/draughts/rules/board.hpp"

namespace crownhead::draughts {

struct Direction {
  int shift;
  int rows;           // negative towards White's crowning row
  Bits128 arrivals;   // the bits that a step can reach without wrapping round an edge
  std::size_t index;  // in the Compass

  constexpr std::size_t opposite() const { return index ^ 3; }

  constexpr bool is_forward_for(Side side) const {
    return side == Side::white ? rows < 0 : rows > 0;
  }

  constexpr bool is_backward_for(Side side) const { return is_forward_for(opponent_of(side)); }
};

// The board's usual four directions, then the four between them.
using Compass = std::array<Direction, 8>;

constexpr Compass compass_of(const Board& board) {
  constexpr Bits128 anywhere = ~Bits128{0};
  std::size_t index = 0;
  const auto towards = [&](int rows, int columns, Bits128 arrivals) {
    return Direction{board.shift_of(rows, columns), rows, arrivals, index++};
  };
  if (board.pattern() == Pattern::all_squares) {
    const Bits128 leftward = ~board.right_column().bits;
    const Bits128 rightward = ~board.left_column().bits;
    return {towards(-1, 0, anywhere), towards(0, -1, leftward),  towards(0, 1, rightward),
            towards(1, 0, anywhere),  towards(-1, -1, leftward), towards(-1, 1, rightward),
            towards(1, -1, leftward), towards(1, 1, rightward)};
  }
  return {towards(-1, -1, anywhere), towards(-1, 1, anywhere), towards(1, -1, anywhere),
          towards(1, 1, anywhere),   towards(-2, 0, anywhere), towards(0, -2, anywhere),
          towards(0, 2, anywhere),   towards(2, 0, anywhere)};
}

// Every square moved one step on. The result may hold bits that are no squares.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits ahead(Bits bits, const Direction& direction) {
  const int shift = direction.shift;
  return (shift > 0 ? bits << shift : bits >> -shift) & Bits(direction.arrivals);
}

template <typename Bits>
[[gnu::always_inline]] constexpr Bits behind(Bits bits, const Direction& direction) {
  const int shift = direction.shift;
  bits &= Bits(direction.arrivals);
  return shift > 0 ? bits >> shift : bits << -shift;
}

// The squares themselves, and the free ones that can be reached from them by sliding.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits slide(Bits bits, Bits free, const Direction& direction) {
  Bits front = bits;
  while ((front = ahead(front, direction) & free) != 0) bits |= front;
  return bits;
}

}  // namespace crownhead::draughts
