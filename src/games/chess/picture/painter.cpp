#include "games/chess/picture/painter.hpp"

#include <fmt/core.h>

#include "games/chess/picture/pieces.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/history.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/chess/rules/spelling.hpp"
#include "games/picture/chequered.hpp"
#include "games/picture/paths.hpp"

namespace crownhead::chess {
namespace {

using Cells = std::vector<picture::Cell>;

picture::Cell cell_of(Square square) { return {7 - rank_of(square), file_of(square)}; }

Result<Cells> castling_cells(const Position& position, std::string_view move, bool is_short) {
  const Side mover = opponent_of(position.turn);
  const Square middle = square_at(4, home_rank(mover));
  const auto [king, rook] = after_castling(middle, middle + (is_short ? 1 : -1));
  if ((position.of(mover, Kind::king) & bit(king)) == 0 ||
      (position.of(mover, Kind::rook) & bit(rook)) == 0) {
    return picture::not_the_last_move(move, fmt::format("{} has not castled so", name_of(mover)));
  }
  return Cells{cell_of(king), cell_of(rook)};
}

// `Nf3` does not say where the knight came from, so only f3 is marked.
Result<Cells> cells_of_move(const Position& position, std::string_view move) {
  const auto spelling = read_spelling(move);
  if (!spelling) return picture::not_the_last_move(move, "write it as g1f3 or Nf3");
  if (spelling->form != Spelling::Form::squares) {
    return castling_cells(position, move, spelling->form == Spelling::Form::short_castling);
  }
  const Side mover = opponent_of(position.turn);
  const auto kind = spelling->promotion ? spelling->promotion : spelling->kind;
  if (((kind ? position.of(mover, *kind) : position.of(mover)) & bit(spelling->to)) == 0) {
    return picture::not_the_last_move(
        move, fmt::format("{} has no {} on {}", name_of(mover), kind ? name_of(*kind) : "piece",
                          name_of(spelling->to)));
  }
  if (count(spelling->from) != 1) return Cells{cell_of(spelling->to)};

  // Castling in Chess960 may leave the rook where the king was.
  const Square from = first_of(spelling->from);
  const Bitboard castled = position.of(mover, Kind::rook) & on_rank(home_rank(mover));
  if (((position.occupied() & ~castled) & bit(from)) != 0) {
    return picture::not_the_last_move(move, name_of(from) + " is not empty");
  }
  return Cells{cell_of(from), cell_of(spelling->to)};
}

picture::Figure check_figure() {
  return {
      "check",
      {{picture::circle({50, 50}, 46), picture::Colour{0xe8412c}, picture::Colour{0x8d1508}, 5}}};
}

bool has_game(std::string_view game) { return variant_with_id(game).has_value(); }

// A diagram may show what no game could reach, such as a board with no kings.
Result<picture::Scene> paint(const picture::Subject& subject) {
  const auto arrangement = subject.fen.empty()
                               ? Arrangement{start_position()}
                               : read_arrangement(*variant_with_id(subject.game), subject.fen);
  if (!arrangement) return arrangement.error();
  const Position& position = arrangement->position;
  picture::ChequeredBoard board(8, picture::Chequer::usual, side_of(subject.bottom));
  if (!subject.move.empty() && !is_null_move(subject.move)) {
    const auto cells = cells_of_move(position, subject.move);
    if (!cells) return cells.error();
    board.tint(*cells);
  }
  if (!arrangement->impossibility && is_check(position)) {
    board.put(check_figure(), cell_of(position.king(position.turn)));
  }
  for (const Side side : {Side::white, Side::black}) {
    for (const Kind kind : all_kinds) {
      const picture::Figure piece = piece_figure(side, kind);
      for (const Square square : Squares{position.of(side, kind)}) {
        board.put(piece, cell_of(square));
      }
    }
  }
  return std::move(board).scene();
}

std::string in_full(std::string_view game, std::string_view before, std::string_view text) {
  const auto position = read_fen(*variant_with_id(game), before);
  const auto move = position ? read_move(*position, text) : position.error();
  if (!move) return "";
  if (move->type != Move::Type::castling) return name_of(move->from) + name_of(move->to);

  // In Chess960 the king may castle without leaving its square.
  const auto [king, rook] = after_castling(move->from, move->to);
  return king == move->from ? name_of(move->to) + name_of(rook)
                            : name_of(move->from) + name_of(king);
}

}  // namespace

const picture::Painter painter{has_game, paint, in_full};

}  // namespace crownhead::chess
