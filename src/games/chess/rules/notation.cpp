#include "games/chess/rules/notation.hpp"

#include "base/text.hpp"
#include "games/chess/rules/moves.hpp"

namespace crownhead::chess {
namespace {

// The file if that tells the piece from its rivals, else the rank, else both.
std::string origin_text(const Position& position, const Move& move) {
  if (!has_several(position.of(position.turn, move.kind))) return {};
  Bitboard rivals = 0;
  for (const Move& other : legal_moves(position, bit(move.to))) {
    if (other.kind == move.kind && other.from != move.from) rivals |= bit(other.from);
  }
  if (rivals == 0) return {};
  std::string origin = name_of(move.from);
  if ((rivals & on_file(file_of(move.from))) == 0) return origin.substr(0, 1);
  if ((rivals & on_rank(rank_of(move.from))) == 0) return origin.substr(1);
  return origin;
}

std::string without_check(const Position& position, const Move& move) {
  if (move.type == Move::Type::castling) return move.to > move.from ? "O-O" : "O-O-O";
  const bool takes = is_capture(position, move);
  std::string text;
  if (move.kind != Kind::pawn) text = letter_of(move.kind) + origin_text(position, move);
  if (move.kind == Kind::pawn && takes) text = name_of(move.from).front();
  if (takes) text += 'x';
  text += name_of(move.to);
  if (move.becomes != move.kind) text += {'=', letter_of(move.becomes)};
  return text;
}

}  // namespace

std::string san_of(const Position& position, const Move& move) {
  if (move == null_move) return "--";
  std::string text = without_check(position, move);
  const Position after = play(position, move);
  if (is_check(after)) text += legal_moves(after).empty() ? '#' : '+';
  return text;
}

std::vector<std::string> san_of_line(Position position, std::span<const Move> line) {
  std::vector<std::string> texts;
  for (const Move& move : line) {
    texts.push_back(san_of(position, move));
    position = play(position, move);
  }
  return texts;
}

std::string uci_text_of(Variant variant, const Move& move) {
  const bool is_two_steps = move.type == Move::Type::castling && variant == Variant::standard;
  std::string text = name_of(move.from) +
                     name_of(is_two_steps ? after_castling(move.from, move.to).king : move.to);
  if (move.becomes != move.kind) text += lower_case(letter_of(move.becomes));
  return text;
}

}  // namespace crownhead::chess
