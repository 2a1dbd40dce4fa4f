#include "games/chess/records/grammar.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/chess/rules/spelling.hpp"
#include "games/records/typography.hpp"

namespace crownhead::pgn {
namespace {

using records::plain_at;
using records::Scan;
using records::TokenKind;

bool is_one_of(std::string_view letters, char letter) {
  return std::ranges::find(letters, letter) != letters.end();
}

bool goes_on_at(std::string_view text, std::size_t at) {
  const char letter = lower_case(plain_at(text, at).letter);
  return is_digit(letter) || (letter >= 'a' && letter <= 'z');
}

// `at` itself unless one of these letters or a figurine is there.
std::size_t past_piece(std::string_view letters, std::string_view text, std::size_t at) {
  const char letter = plain_at(text, at).letter;
  if (letter == records::foreign) return at + chess::figurine_at(text.substr(at)).length;
  return is_one_of(letters, upper_case(letter)) ? at + 1 : at;
}

// To the end of the last square in a run of files, ranks and separators; 0 if it has none.
std::size_t past_squares(std::string_view text, std::size_t at) {
  constexpr int longest_run = std::size("Bf1xc4") - 1;
  std::size_t end = 0;
  char before = 0;
  for (int run = 0; run < longest_run; ++run) {
    const auto [written, length] = plain_at(text, at);
    const char letter = lower_case(written);
    at += length;
    if (chess::is_rank_digit(letter)) {
      if (chess::is_file_letter(before)) end = at;
    } else if (!chess::is_file_letter(letter) && !is_one_of("x-:", letter)) {
      break;
    }
    before = letter;
  }
  return end;
}

// `=Q`, `Q`, `/Q` or `(Q)`.
std::size_t past_promotion(std::string_view text, std::size_t at) {
  const char opening = plain_at(text, at).letter;
  const std::size_t piece = at + (is_one_of("=/(", opening) ? 1 : 0);
  const std::size_t end = past_piece("QRBNK", text, piece);
  if (end == piece || goes_on_at(text, end)) return at;
  if (opening != '(') return end;
  return plain_at(text, end).letter == ')' ? end + 1 : at;
}

// The plus of `+-`, `+=` and `+/-` belongs to a glyph.
std::size_t past_checks(std::string_view text, std::size_t at) {
  for (;; ++at) {
    const char letter = plain_at(text, at).letter;
    const bool is_check = letter == '+' && !is_one_of("-=/", plain_at(text, at + 1).letter);
    if (!is_check && letter != '#' && letter != ':') return at;
  }
}

std::size_t past_en_passant(std::string_view text, std::size_t at) {
  const std::size_t start = std::min(text.find_first_not_of(" \n", at), text.size());
  if (!text.substr(start).starts_with('e')) return at;
  for (const std::string_view mark : {"e.p.", "e. p.", "e.p", "ep"}) {
    const std::size_t end = start + mark.size();
    if (text.substr(start).starts_with(mark) && !goes_on_at(text, end)) return end;
  }
  return at;
}

// `O-O`, `0 - 0 - 0` or `OO`; 0 for anything else.
std::size_t past_castling(std::string_view text) {
  const auto is_ring = [&](std::size_t at) { return is_one_of("Oo0", plain_at(text, at).letter); };
  std::size_t end = 0;
  int rings = 0;
  for (std::size_t at = 0; rings < 3 && is_ring(at); ++rings) {
    end = at + plain_at(text, at).length;
    const std::size_t dash = records::past_spaces(text, end);
    const auto [letter, length] = plain_at(text, dash);
    at = letter == '-' ? records::past_spaces(text, dash + length) : end;
  }
  return rings > 1 ? end : 0;
}

bool is_novelty_at(std::string_view text, std::size_t at) {
  return plain_at(text, at).letter == 'N' && !goes_on_at(text, at + 1);
}

Scan scan_move(std::string_view text) {
  std::size_t end = past_castling(text);
  if (end == 0 && is_digit(text[0])) return {};
  if (end == 0) end = past_squares(text, past_piece("KQRNP", text, 0));
  if (end == 0) return {};
  const char rank = text[end - 1];
  if (rank == '1' || rank == '8') end = past_promotion(text, end);
  const std::size_t plain_end = end = past_checks(text, end);
  if (rank == '3' || rank == '6') end = past_checks(text, past_en_passant(text, end));
  if (goes_on_at(text, end) && !is_novelty_at(text, end)) return {};
  return {TokenKind::move, end, end != plain_end};
}

Scan scan_result(std::string_view text) {
  const std::size_t separator = records::past_spaces(text, 1);
  const std::size_t second =
      records::past_spaces(text, separator + plain_at(text, separator).length);
  if (!is_digit(plain_at(text, second).letter) || goes_on_at(text, second + 1)) return {};
  const std::string_view whole = text.substr(0, second + 1);
  return records::is_result(whole) ? Scan{TokenKind::result, whole.size()} : Scan{};
}

// `cd` or `cxd`, which may also be a word. `BxN` can't be read, but is surely meant as a move.
Scan scan_capture_without_square(std::string_view text) {
  const std::size_t length = is_one_of("x:", plain_at(text, 1).letter) ? 3 : 2;
  if (text.size() < length || goes_on_at(text, length)) return {};
  const std::string_view word = text.substr(0, length);
  if (chess::files_of_capture(word)) return {TokenKind::joined_move, past_checks(text, length)};
  const bool takes_piece = word[1] == 'x' && is_one_of("QRBNP", word.back());
  return takes_piece ? Scan{TokenKind::nonsense, length} : Scan{};
}

Scan scan_rarity(std::string_view text) {
  for (const std::size_t length : {2, 4}) {
    const std::string_view start = text.substr(0, length);
    const bool is_null = chess::is_null_move(start) && !goes_on_at(text, start.size());
    if (is_null && plain_at(text, start.size()).letter != '-')
      return {TokenKind::move, start.size()};
  }
  for (const std::string_view glyph : {"±", "∓", "⩲", "⩱", "∞", "=/∞", "□"}) {
    if (text.starts_with(glyph)) return {TokenKind::glyph, glyph.size()};
  }
  if (is_novelty_at(text, 0)) return {TokenKind::glyph, 1};
  return is_digit(text[0]) ? scan_result(text) : scan_capture_without_square(text);
}

Scan scan(std::string_view text) {
  if (text[0] == '[' || text[0] == '{') return {};
  const std::size_t digits = records::past_digits(text, 0);
  if (digits > 0 && text.substr(digits).starts_with(". ")) {
    return {TokenKind::move_number, digits + 1};
  }
  const Scan move = scan_move(text);
  return move.length > 0 ? move : scan_rarity(text);
}

}  // namespace

constexpr records::Grammar grammar{"PGN", scan};

}  // namespace crownhead::pgn
