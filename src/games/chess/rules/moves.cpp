#include "games/chess/rules/moves.hpp"

#include "games/chess/rules/generator.hpp"

namespace crownhead::chess {
namespace {

Side owner_of(const Position& position, Square square) {
  return (position.of(Side::white) & bit(square)) != 0 ? Side::white : Side::black;
}

Bitboard pawn_reach(Side side, Square from, Bitboard occupied) {
  const Bitboard once = shifted(bit(from), step_of(side)) & ~occupied;
  const bool is_unmoved = rank_of(from) == (side == Side::white ? 1 : 6);
  const Bitboard twice = is_unmoved ? shifted(once, step_of(side)) & ~occupied : 0;
  return once | twice | pawn_attacks(side, bit(from));
}

}  // namespace

MoveList legal_moves(const Position& position, Bitboard ends) {
  MoveList moves;
  const auto add = [&](const Move& move) { moves.push_back(move); };
  EachMove<decltype(add)> sink{add, ends};
  Generator(position, position.turn, sink).run();
  return moves;
}

Bitboard reach_of(const Position& position, Square from, Bitboard occupied) {
  const auto kind = position.kind_on(from);
  if (!kind) return 0;
  switch (*kind) {
    case Kind::pawn: return pawn_reach(owner_of(position, from), from, occupied);
    case Kind::knight: return knight_attacks(from);
    case Kind::bishop: return bishop_attacks(from, occupied);
    case Kind::rook: return rook_attacks(from, occupied);
    case Kind::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Kind::king: return king_attacks(from);
  }
  return 0;
}

Bitboard premove_targets(const Position& position, Square from) {
  const Side side = owner_of(position, from);
  Bitboard targets = reach_of(position, from, 0);
  if (from == position.king(side)) {
    for (const Square rook : Squares{position.castling & position.of(side)}) {
      targets |= bit(rook) | bit(after_castling(from, rook).king);
    }
  }
  return targets & ~position.of(side, Kind::king);
}

}  // namespace crownhead::chess
