#include "games/records/grammar.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {

std::size_t past_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

bool ends_word(char letter) {
  return letter == 0 || std::string_view(" \n{}()[").find(letter) != std::string_view::npos;
}

Scan scan_word(std::string_view text) {
  std::size_t at = plain_at(text, 0).length;
  for (Plain next = plain_at(text, at); !ends_word(next.letter); next = plain_at(text, at)) {
    at += next.length;
  }
  return {
      std::ranges::any_of(text.substr(0, at), is_digit) ? TokenKind::nonsense : TokenKind::word,
      at};
}

bool is_result(std::string_view text) {
  const int first = text.front() - '0';
  const int second = text.back() - '0';
  if (first + second > 2 || is_digit(text[1]) || is_digit(text[text.size() - 2])) return false;
  const std::string between = in_plain_letters(text.substr(1, text.size() - 2));
  return trimmed(between) == "-" || trimmed(between) == ":";
}

}  // namespace crownhead::records
