// Finds the legal moves, and no others, a set of squares at a time. A `Sink` takes them:
//
//   piece(kind, from, targets)   pawns(targets, step)   special(move)
#pragma once

#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

enum class CastlingBar { none, blocked, attacked };

// Of a king that is not in check, and a rook that still has the right.
[[HOT_PATH]] inline CastlingBar bar_to_castling(const Position& position, Square king,
                                                Square rook) {
  const Castling after = after_castling(king, rook);
  const Bitboard others = position.occupied() ^ bit(king) ^ bit(rook);
  const auto way = [](Square from, Square to) {
    return (((bit(from) - 1) ^ (bit(to) - 1)) & ~bit(from)) | bit(to);
  };
  const Bitboard kings_way = way(king, after.king);
  if ((others & (kings_way | way(rook, after.rook))) != 0) return CastlingBar::blocked;
  for (const Square square : Squares{kings_way}) {
    if (attackers_of(position, square, opponent_of(position.turn), others) != 0) {
      return CastlingBar::attacked;
    }
  }
  return CastlingBar::none;
}

template <typename Sink>
class Generator {
 public:
  // `us` is the side to move. Only the pieces on `starts` are moved.
  Generator(const Position& position, Side us, Sink& sink, Bitboard starts = whole_board)
      : position_(position),
        sink_(sink),
        starts_(starts),
        us_(us),
        them_(opponent_of(us)),
        king_(position.king(us)),
        occupied_(position.occupied()),
        enemy_diagonal_(position.of(them_) & position.diagonal_movers()),
        enemy_straight_(position.of(them_) & position.straight_movers()) {}

  [[HOT_PATH]] void run() {
    checkers_ = (knight_attacks(king_) & position_.of(them_, Kind::knight)) |
                (pawn_attacks(us_, bit(king_)) & position_.of(them_, Kind::pawn));
    diagonal_pins_ = pins_by(diagonals_through(king_) & enemy_diagonal_);
    straight_pins_ = pins_by(straights_through(king_) & enemy_straight_);
    if ((starts_ & bit(king_)) != 0) king_moves();
    if (has_several(checkers_)) return;

    targets_ =
        checkers_ == 0 ? ~position_.of(us_) : checkers_ | between(king_, first_of(checkers_));
    if (ours(Kind::pawn) != 0) pawn_moves();
    for (const Square from : Squares{ours(Kind::knight) & ~diagonal_pins_ & ~straight_pins_}) {
      sink_.piece(Kind::knight, from, knight_attacks(from) & targets_);
    }
    for (const Square from : Squares{ours(Kind::bishop) & ~straight_pins_}) {
      sink_.piece(Kind::bishop, from, diagonal_moves(from));
    }
    for (const Square from : Squares{ours(Kind::rook) & ~diagonal_pins_}) {
      sink_.piece(Kind::rook, from, straight_moves(from));
    }
    for (const Square from : Squares{ours(Kind::queen)}) {
      const Bitboard diagonal = (straight_pins_ & bit(from)) == 0 ? diagonal_moves(from) : 0;
      const Bitboard straight = (diagonal_pins_ & bit(from)) == 0 ? straight_moves(from) : 0;
      sink_.piece(Kind::queen, from, diagonal | straight);
    }
  }

 private:
  Bitboard ours(Kind kind) const { return position_.of(us_, kind) & starts_; }

  // The lines on which one piece stands between a slider and the king. Notes the checks too.
  [[HOT_PATH]] Bitboard pins_by(Bitboard sliders) {
    Bitboard pins = 0;
    for (const Square slider : Squares{sliders}) {
      const Bitboard gap = between(king_, slider);
      const Bitboard blockers = gap & occupied_;
      if (blockers == 0) {
        checkers_ |= bit(slider);
      } else if (!has_several(blockers)) {
        pins |= gap | bit(slider);
      }
    }
    return pins;
  }

  [[HOT_PATH]] Bitboard diagonal_moves(Square from) const {
    const Bitboard allowed = (diagonal_pins_ & bit(from)) == 0 ? whole_board : diagonal_pins_;
    return bishop_attacks(from, occupied_) & targets_ & allowed;
  }

  [[HOT_PATH]] Bitboard straight_moves(Square from) const {
    const Bitboard allowed = (straight_pins_ & bit(from)) == 0 ? whole_board : straight_pins_;
    return rook_attacks(from, occupied_) & targets_ & allowed;
  }

  [[HOT_PATH]] void king_moves() {
    Bitboard steps = king_attacks(king_) & ~position_.of(us_) &
                     ~pawn_attacks(them_, position_.of(them_, Kind::pawn)) &
                     ~king_attacks(position_.king(them_));
    const Bitboard others = occupied_ ^ bit(king_);
    for (const Square to : Squares{steps}) {
      const Bitboard attackers = (knight_attacks(to) & position_.of(them_, Kind::knight)) |
                                 (bishop_attacks(to, others) & enemy_diagonal_) |
                                 (rook_attacks(to, others) & enemy_straight_);
      steps ^= attackers == 0 ? 0 : bit(to);
    }
    sink_.piece(Kind::king, king_, steps);
    if (checkers_ != 0) return;
    for (const Square rook : Squares{position_.castling & position_.of(us_)}) {
      if (bar_to_castling(position_, king_, rook) != CastlingBar::none) continue;
      sink_.special({king_, rook, Kind::king, Kind::king, Move::Type::castling});
    }
  }

  [[HOT_PATH]] void pawn_moves() {
    const int step = step_of(us_);
    const Bitboard walkers = ours(Kind::pawn) & ~diagonal_pins_;
    const Bitboard once = (shifted(walkers & ~straight_pins_, step) |
                           (shifted(walkers & straight_pins_, step) & straight_pins_)) &
                          ~occupied_;
    const Bitboard third_rank = on_rank(us_ == Side::white ? 2 : 5);
    sink_.pawns(once & targets_, step);
    sink_.pawns(shifted(once & third_rank, step) & ~occupied_ & targets_, 2 * step);

    const Bitboard free = ours(Kind::pawn) & ~straight_pins_ & ~diagonal_pins_;
    const Bitboard pinned = ours(Kind::pawn) & diagonal_pins_;
    const auto captures = [&](auto attacks) {
      return (attacks(us_, free) | (attacks(us_, pinned) & diagonal_pins_)) & position_.of(them_) &
             targets_;
    };
    sink_.pawns(captures(pawn_attacks_west), step - 1);
    sink_.pawns(captures(pawn_attacks_east), step + 1);

    for (const Square to : Squares{position_.en_passant}) {
      for (const Square from : Squares{takers_en_passant(position_, to) & starts_}) {
        sink_.special({from, to, Kind::pawn, Kind::pawn, Move::Type::en_passant});
      }
    }
  }

  const Position& position_;
  Sink& sink_;
  Bitboard starts_;
  Side us_;
  Side them_;
  Square king_;
  Bitboard occupied_;
  Bitboard enemy_diagonal_;
  Bitboard enemy_straight_;
  Bitboard checkers_ = 0;
  Bitboard diagonal_pins_ = 0;
  Bitboard straight_pins_ = 0;
  Bitboard targets_ = 0;  // where a piece other than the king may end
};

// Calls `visit(move)` for each move that ends on one of `ends`.
template <typename Visit>
struct EachMove {
  Visit visit;
  Bitboard ends = whole_board;

  [[HOT_PATH]] void piece(Kind kind, Square from, Bitboard targets) {
    for (const Square to : Squares{targets & ends}) visit(Move{from, to, kind});
  }

  [[HOT_PATH]] void pawns(Bitboard targets, int step) {
    for (const Square to : Squares{targets & ends & ~end_ranks}) visit(Move{to + -step, to});
    for (const Square to : Squares{targets & ends & end_ranks}) {
      for (const Kind kind : promotions) visit(Move{to + -step, to, Kind::pawn, kind});
    }
  }

  [[HOT_PATH]] void special(const Move& move) {
    if ((ends & bit(move.to)) != 0) visit(move);
  }
};

}  // namespace crownhead::chess
