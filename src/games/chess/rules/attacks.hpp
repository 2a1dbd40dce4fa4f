// The squares that a piece attacks. Sliders use "kindergarten" bitboards (Gerd Isenberg's method),
// whose tables are small enough for the browser and for the first cache.
#pragma once

#include <array>

#include "games/chess/rules/board.hpp"

namespace crownhead::chess {

struct AttackTables {
  struct Reach {
    Bitboard knight;
    Bitboard king;
    Bitboard rising;  // the diagonals through the square, without it
    Bitboard falling;
  };

  std::array<Reach, 64> from;

  // By a slider's place on a line of eight, and what stands on the inner six: the places that it
  // attacks, on every rank; and the same up the a-file.
  std::array<std::array<Bitboard, 64>, 8> across;
  std::array<std::array<Bitboard, 64>, 8> upward;
};

extern const AttackTables attack_tables;

inline const AttackTables::Reach& reach_from(Square square) {
  return attack_tables.from[number_of(square)];
}

// Gathers the inner six squares of the a-file into six bits.
constexpr std::size_t inner_six_of_a_file(Bitboard squares) {
  constexpr Bitboard c2_to_h7 = 0x0080402010080400;
  return static_cast<std::size_t>((squares & on_file(0)) * c2_to_h7 >> 58);
}

// `line` is a rank or a diagonal through the square.
inline Bitboard attacks_along(Bitboard line, Square square, Bitboard occupied) {
  const auto inner_six = static_cast<std::size_t>((occupied & line) * on_file(1) >> 58);
  return attack_tables.across[file_of(square)][inner_six] & line;
}

inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
  return attacks_along(reach_from(square).rising, square, occupied) |
         attacks_along(reach_from(square).falling, square, occupied);
}

inline Bitboard rook_attacks(Square square, Bitboard occupied) {
  const int file = file_of(square);
  return attacks_along(on_rank(rank_of(square)), square, occupied) |
         attack_tables.upward[rank_of(square)][inner_six_of_a_file(occupied >> file)] << file;
}

inline Bitboard knight_attacks(Square square) { return reach_from(square).knight; }
inline Bitboard king_attacks(Square square) { return reach_from(square).king; }

constexpr Bitboard pawn_attacks_west(Side side, Bitboard pawns) {
  return shifted(pawns & ~on_file(0), step_of(side) - 1);
}

constexpr Bitboard pawn_attacks_east(Side side, Bitboard pawns) {
  return shifted(pawns & ~on_file(7), step_of(side) + 1);
}

constexpr Bitboard pawn_attacks(Side side, Bitboard pawns) {
  return pawn_attacks_west(side, pawns) | pawn_attacks_east(side, pawns);
}

// On an empty board.
inline Bitboard diagonals_through(Square square) {
  return reach_from(square).rising | reach_from(square).falling;
}

constexpr Bitboard straights_through(Square square) {
  return on_file(file_of(square)) ^ on_rank(rank_of(square));
}

// The rank, file or diagonal that two squares share; empty if they share none.
inline Bitboard line_through(Square one, Square other) {
  for (const Bitboard line : {reach_from(one).rising, reach_from(one).falling,
                              on_file(file_of(one)), on_rank(rank_of(one))}) {
    if ((line & bit(other)) != 0) return line | bit(one);
  }
  return 0;
}

// Without either end.
inline Bitboard between(Square one, Square other) {
  const Bitboard span = (bit(one) - 1) ^ (bit(other) - 1);
  return line_through(one, other) & span & ~bit(one) & ~bit(other);
}

}  // namespace crownhead::chess
