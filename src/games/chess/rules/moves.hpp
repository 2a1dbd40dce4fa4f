// The moves that a position allows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

class MoveList {
 public:
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Move& operator[](std::size_t index) const { return moves_[index]; }

  void push_back(const Move& move) { moves_[size_++] = move; }

 private:
  // Nine queens, two each of the other pieces and a king could have no more on an empty board.
  std::array<Move, 9 * 27 + 2 * (14 + 13 + 8) + 10> moves_;
  std::size_t size_ = 0;
};

// Those that end on one of `ends`; castling ends on the rook.
MoveList legal_moves(const Position& position, Bitboard ends = whole_board);

// Where the piece on `from` could go or take if only `occupied` were in its way, checks aside.
// It leaves out castling.
Bitboard reach_of(const Position& position, Square from, Bitboard occupied);

// Where it might legally go after some move of the other side. For castling that is both the
// rook's square and the king's goal.
Bitboard premove_targets(const Position& position, Square from);

// The lines of exactly `depth` plies. Draws play no part, as in published counts.
std::uint64_t perft(const Position& position, int depth);

}  // namespace crownhead::chess
