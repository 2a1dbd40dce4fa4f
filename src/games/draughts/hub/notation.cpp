#include "games/draughts/hub/notation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::hub {
namespace {

using namespace draughts;

// By way of a FEN, whose reader knows which positions can be played.
Result<engine::Line> read_position(const Variant& variant, std::string_view text) {
  const auto squares = static_cast<std::size_t>(variant.board.square_count());
  const bool has_turn = text.starts_with('W') || text.starts_with('B');
  if (text.size() != squares + 1 || !has_turn ||
      text.find_first_not_of("wbWBe") != std::string_view::npos) {
    return Error{"bad_position", "A position in " + std::string(variant.name) +
                                     " is W or B and then " + std::to_string(squares) +
                                     " of the letters w, b, W, B and e."};
  }
  std::string white;
  std::string black;
  for (std::size_t number = 1; number <= squares; ++number) {
    const char piece = text[number];
    if (piece == 'e') continue;
    std::string& army = lower_case(piece) == 'w' ? white : black;
    if (!army.empty()) army += ',';
    if (piece != lower_case(piece)) army += 'K';
    army += std::to_string(number);
  }
  return engine::read_line(variant, text.front() + (":W" + white) + ":B" + black);
}

}  // namespace

std::string_view hub_name_of(const Variant& variant) {
  if (&variant == &international) return "normal";
  if (&variant == &breakthrough) return "bt";
  return &variant == &antidraughts ? "losing" : variant.id;
}

Result<Move> read_hub_move(const engine::Line& line, std::string_view text) {
  const auto squares = read_stops(line.variant(), text);
  if (!squares) return squares.error();
  SquareSet taken{};
  for (const Square square : Stops(*squares).subspan(2)) taken.insert(square);
  for (const Move& move : legal_moves(line.variant(), line.position())) {
    if (move.from == (*squares)[0] && move.to == (*squares)[1] && move.taken == taken) return move;
  }
  return Error{"illegal_move", in_quotes(text) + " is not a legal move."};
}

Result<engine::Line> read_line(const Variant& variant, std::string_view position,
                               std::string_view moves) {
  auto line = read_position(variant, position);
  while (line && !(moves = trimmed(moves)).empty()) {
    const auto move = read_hub_move(*line, take_until(moves, ' '));
    if (!move) return move.error();
    line->play(*move);
  }
  return line;
}

std::string write_position(const Variant& variant, const Position& position) {
  std::string text(static_cast<std::size_t>(variant.board.square_count()) + 1, 'e');
  text.front() = position.turn == Side::white ? 'W' : 'B';
  for (const Square square : position.occupied()) {
    const std::string_view letters = position.kings.contains(square) ? "WB" : "wb";
    text[variant.board.number_of(square)] = letters[position.white.contains(square) ? 0 : 1];
  }
  return text;
}

std::string write_moves(const Variant& variant, std::span<const Move> moves) {
  const auto number = [&](Square square) {
    return std::to_string(variant.board.number_of(square));
  };
  std::string text;
  for (const Move& move : moves) {
    if (!text.empty()) text += ' ';
    text += number(move.from) + (move.is_capture() ? 'x' : '-') + number(move.to);
    for (const Square square : move.taken) text += 'x' + number(square);
  }
  return text;
}

}  // namespace crownhead::hub
