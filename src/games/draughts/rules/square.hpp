// Sides, squares and sets of squares.
#pragma once

#include <cstdint>

#include "games/draughts/rules/bits.hpp"
#include "games/game/side.hpp"

namespace crownhead::draughts {

using game::Side;

// A bit's place in a bitboard, always below 128. Only its Board knows where it lies and what it
// is called.
enum class Square : std::uint8_t {};

// A `for` loop reads it row by row from the top left, as White sees the board.
struct SquareSet {
  Bits128 bits;

  struct Iterator {
    Bits128 rest;

    constexpr Square operator*() const { return static_cast<Square>(lowest_index(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  static constexpr SquareSet of(Square square) { return {Bits128{1} << static_cast<int>(square)}; }

  constexpr bool contains(Square square) const { return (bits & of(square).bits) != 0; }
  constexpr bool empty() const { return bits == 0; }
  constexpr int size() const { return count(bits); }
  constexpr void insert(Square square) { bits |= of(square).bits; }
  constexpr Iterator begin() const { return {bits}; }
  constexpr Iterator end() const { return {0}; }

  constexpr SquareSet operator|(SquareSet other) const { return {bits | other.bits}; }
  constexpr SquareSet operator&(SquareSet other) const { return {bits & other.bits}; }
  constexpr SquareSet operator-(SquareSet other) const { return {bits & ~other.bits}; }
  constexpr bool operator==(const SquareSet&) const = default;
};

}  // namespace crownhead::draughts
