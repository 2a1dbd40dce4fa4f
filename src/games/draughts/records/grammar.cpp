#include "games/draughts/records/grammar.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "games/records/typography.hpp"

namespace crownhead::pdn {
namespace {

using records::is_result;
using records::past_digits;
using records::past_spaces;
using records::plain_at;
using records::Scan;
using records::scan_word;
using Kind = records::TokenKind;

// `at` itself if no square is written there.
std::size_t past_square(std::string_view text, std::size_t at) {
  std::size_t digits = at;
  if (at < text.size() && !is_digit(text[at])) {
    const auto [letter, length] = plain_at(text, at);
    if (lower_case(letter) < 'a' || lower_case(letter) > 'l') return at;
    digits += length;
  }
  const std::size_t end = past_digits(text, digits);
  return end > digits && end - digits <= 3 ? end : at;
}

bool is_separator(char letter) {
  return letter == '-' || letter == 'x' || letter == ':' || letter == 'X';
}

// Past the separator and the square that carry a move on from `at`; `at` itself if none do.
std::size_t past_hop(std::string_view text, std::size_t at, bool is_first) {
  const std::size_t separator = past_spaces(text, at);
  const auto [letter, length] = plain_at(text, separator);
  if (!is_separator(letter)) return is_digit(text[0]) ? at : past_square(text, at);

  std::size_t square = separator + length;
  if (letter == '-' && plain_at(text, square).letter == '-') {
    square += plain_at(text, square).length;
  }
  square = past_spaces(text, square);
  if (plain_at(text, square).letter == '\n') square = past_spaces(text, square + 1);
  const std::size_t end = past_square(text, square);
  if (end == square) return at;

  // In `11-15 - 2. 8-11` the dash stands for a move that nobody wrote down.
  const bool is_spaced = square > at + length;
  if (is_spaced && !is_first && (letter == '-' || plain_at(text, end).letter == '.')) return at;
  return end;
}

Scan scan_joined(std::string_view text) {
  constexpr std::size_t digits = 4;
  if (past_digits(text, 0) != digits || text.substr(digits).starts_with('.')) return {};
  const char after = plain_at(text, digits).letter;
  return records::ends_word(after) || after == '.' ? Scan{Kind::joined_move, digits} : Scan{};
}

Scan scan_move(std::string_view text) {
  const std::size_t first = past_square(text, 0);
  std::size_t end = first;
  for (std::size_t next = 0; end > 0 && (next = past_hop(text, end, end == first)) != end;) {
    end = next;
  }
  if (end == first) return scan_joined(text);

  // PlayStrategy's Dameo marks a crowning: `c7c8K`.
  if (end == std::size("c7c8") - 1 && !is_digit(text[0]) && text.substr(end).starts_with('K')) {
    return {Kind::move, end + 1};
  }

  // `25-12-2003` is not a move with something after it.
  const auto [letter, length] = plain_at(text, end);
  if (is_separator(letter) && is_digit(plain_at(text, end + length).letter)) {
    return scan_word(text);
  }
  // A capture that ends where it began is `1x1`, which is no result.
  return {is_result(text.substr(0, end)) ? Kind::result : Kind::move, end, true};
}

// Nearly every token of a file is like `12. ` or `11-15 `, and the full scan is not needed.
Scan scan_commonest(std::string_view text) {
  if (text.size() < std::size("11-15 1") || !is_digit(text[0])) return {};
  const std::size_t middle = is_digit(text[1]) ? 2 : 1;
  if (text[middle] == '.' && text[middle + 1] == ' ') return Scan{Kind::move_number, middle + 1};

  const std::size_t end = middle + (is_digit(text[middle + 2]) ? 3 : 2);
  const bool is_move = (text[middle] == '-' || text[middle] == 'x') && is_digit(text[middle + 1]);
  const bool is_whole = text[end] == ' ' && (is_digit(text[end + 1]) || text[end + 1] == '\n');
  if (is_move && is_whole && !is_result(text.substr(0, end))) return Scan{Kind::move, end};
  return {};
}

Scan scan_setup(std::string_view text) {
  if (!equal_ignoring_case(text.substr(past_spaces(text, 1), 3), "FEN")) return scan_word(text);
  const std::size_t end = std::min(text.find_first_of("/\n", 1), text.size());
  if (!text.substr(end).starts_with('/')) return {Kind::nonsense, end};
  return {Kind::setup, end + 1};
}

Scan scan(std::string_view text) {
  if (const Scan quick = scan_commonest(text); quick.length > 0) return quick;
  return text[0] == '/' ? scan_setup(text) : scan_move(text);
}

}  // namespace

constexpr records::Grammar grammar{"PDN", scan};

}  // namespace crownhead::pdn
