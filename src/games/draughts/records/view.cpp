#include "games/draughts/records/view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/draughts/rules/notation.hpp"

namespace crownhead::pdn {
namespace {

using records::Field;

constexpr std::string_view column_letters = "abcdefgh";

// In small letters only, since `B1` in a FEN is Black's square 1.
bool names_a_square_at(std::string_view text, std::size_t at) {
  return column_letters.find(text[at]) != std::string_view::npos && at + 1 < text.size() &&
         text[at + 1] >= '1' && text[at + 1] <= '8';
}

// A record with the site's tags may still have been written from the variant's own side.
bool is_seen_so(View view, const records::Record& record, const draughts::Variant& variant) {
  if (const records::Tag* fen = record.find(Field::fen)) {
    return fen->written.find_first_of(column_letters) != std::string_view::npos;
  }
  const auto move =
      std::ranges::find(record.items, records::Item::Kind::move, &records::Item::kind);
  if (move == record.items.end() || !names_a_square_at(move->text, 0)) return false;
  const auto from = read_square(variant, move_in_own_view(view, move->text.substr(0, 2)));
  return from && start_position(variant).pieces(variant.first).contains(*from);
}

}  // namespace

bool is_from_playstrategy(const records::Record& record) {
  if (record.find(Field::game_type) != nullptr) return false;
  const records::Tag* variant = record.find(Field::variant);
  return record.find(Field::first_player) != nullptr ||
         record.find(Field::second_player) != nullptr ||
         (variant != nullptr && equal_ignoring_case(variant->written, "American/English"));
}

View view_of(const records::Record& record, const draughts::Variant& variant) {
  View view = View::own;
  if (variant.first == draughts::Side::black) view = View::turned;
  if (variant.board.pattern() == draughts::Pattern::mirrored) view = View::mirrored;
  return view != View::own && is_seen_so(view, record, variant) ? view : View::own;
}

std::string move_in_own_view(View view, std::string_view move) {
  std::string own(move);
  for (std::size_t at = 0; view != View::own && at < move.size(); ++at) {
    if (!names_a_square_at(move, at)) continue;
    own[at] = static_cast<char>('a' + 'h' - move[at]);
    if (view == View::turned) own[at + 1] = static_cast<char>('1' + '8' - move[at + 1]);
  }
  return own;
}

std::string fen_in_own_view(View view, std::string_view fen) {
  std::string own = move_in_own_view(view, fen);
  if (view != View::turned) return own;
  for (char& letter : own) {
    if (letter == 'W' || letter == 'B') letter = letter == 'W' ? 'B' : 'W';
  }
  return own;
}

}  // namespace crownhead::pdn
