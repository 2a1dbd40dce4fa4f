// The squares of a chessboard, and sets of them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>

#include "games/game/side.hpp"

namespace crownhead::chess {

using game::Side;

// From a1, along each rank in turn.
enum class Square : std::uint8_t {};

// A bit for each square.
using Bitboard = std::uint64_t;

inline constexpr Bitboard whole_board = ~Bitboard{0};

// Files and ranks count from 0.
constexpr Square square_at(int file, int rank) { return static_cast<Square>(8 * rank + file); }
constexpr int number_of(Square square) { return static_cast<int>(square); }
constexpr int file_of(Square square) { return number_of(square) % 8; }
constexpr int rank_of(Square square) { return number_of(square) / 8; }

constexpr Square operator+(Square square, int step) {
  return static_cast<Square>(number_of(square) + step);
}

inline std::string name_of(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

constexpr bool is_file_letter(char letter) { return letter >= 'a' && letter <= 'h'; }
constexpr bool is_rank_digit(char letter) { return letter >= '1' && letter <= '8'; }

constexpr Bitboard bit(Square square) { return Bitboard{1} << number_of(square); }
constexpr Bitboard on_file(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard on_rank(int rank) { return Bitboard{0xff} << (8 * rank); }

inline constexpr Bitboard dark_squares = 0xaa55aa55aa55aa55;
inline constexpr Bitboard end_ranks = on_rank(0) | on_rank(7);

constexpr int home_rank(Side side) { return side == Side::white ? 0 : 7; }

// A pawn's.
constexpr int step_of(Side side) { return side == Side::white ? 8 : -8; }

constexpr Bitboard shifted(Bitboard squares, int step) {
  return step > 0 ? squares << step : squares >> -step;
}

constexpr int count(Bitboard squares) { return std::popcount(squares); }
constexpr bool has_several(Bitboard squares) { return (squares & (squares - 1)) != 0; }

// Of a set that is not empty.
constexpr Square first_of(Bitboard squares) {
  return static_cast<Square>(__builtin_ctzll(squares));
}

constexpr Square last_of(Bitboard squares) {
  return static_cast<Square>(63 - __builtin_clzll(squares));
}

// For a `for` loop.
struct Squares {
  Bitboard rest;

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return {0}; }
  constexpr Square operator*() const { return first_of(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Squares&) const = default;
};

}  // namespace crownhead::chess
