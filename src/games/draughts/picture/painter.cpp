#include "games/draughts/picture/painter.hpp"

#include "games/draughts/picture/pieces.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/picture/chequered.hpp"

namespace crownhead::draughts {
namespace {

Result<Position> position_in(const Variant& variant, std::string_view fen) {
  if (fen.empty()) return start_position(variant);
  const auto reading = read_fen(variant, fen);
  return reading ? Result<Position>(reading->position) : reading.error();
}

picture::Chequer chequer_of(const Board& board) {
  if (board.pattern() == Pattern::all_squares) return picture::Chequer::plain;
  return board.pattern() == Pattern::mirrored ? picture::Chequer::mirrored
                                              : picture::Chequer::usual;
}

picture::Cell cell_of(const Board& board, Square square) {
  const auto [row, column] = board.coordinates_of(square);
  return {row, column};
}

Result<> mark_move(picture::ChequeredBoard& board, const Variant& variant,
                   const Position& position, std::string_view move) {
  const auto stops = read_stops(variant, move);
  if (!stops) return stops.error();
  const Square end = stops->back();
  const Side mover = opponent_of(position.turn);
  if (!position.pieces(mover).contains(end)) {
    return picture::not_the_last_move(
        move, std::string(name_of(mover)) + " has no piece on " + square_name(variant, end));
  }
  std::vector<picture::Cell> cells;
  for (const Square stop : *stops) {
    if (stop != end && position.occupied().contains(stop)) {
      return picture::not_the_last_move(move, square_name(variant, stop) + " is not empty");
    }
    cells.push_back(cell_of(variant.board, stop));
  }
  board.tint(cells);
  if (cells.size() > 2 || move.find_first_of("xX:") != std::string_view::npos) board.trail(cells);
  return Done{};
}

bool has_game(std::string_view game) { return static_cast<bool>(find_variant(game)); }

Result<picture::Scene> paint(const picture::Subject& subject) {
  const Variant& variant = **find_variant(subject.game);
  const auto position = position_in(variant, subject.fen);
  if (!position) return position.error();
  picture::ChequeredBoard board(variant.board.size(), chequer_of(variant.board),
                                side_of(variant, subject.bottom));
  if (!subject.move.empty()) {
    const auto marked = mark_move(board, variant, *position, subject.move);
    if (!marked) return marked.error();
  }
  for (const Side side : {Side::white, Side::black}) {
    const picture::Figure man = man_figure(side);
    const picture::Figure king = king_figure(side);
    for (const Square square : position->pieces(side)) {
      board.put(position->kings.contains(square) ? king : man, cell_of(variant.board, square));
    }
  }
  return std::move(board).scene();
}

std::string in_full(std::string_view game, std::string_view before, std::string_view text) {
  const Variant& variant = **find_variant(game);
  const auto position = position_in(variant, before);
  const auto move = position ? read_move(variant, *position, text) : position.error();
  return move ? path_text(variant, *position, *move) : "";
}

}  // namespace

const picture::Painter painter{has_game, paint, in_full};

}  // namespace crownhead::draughts
