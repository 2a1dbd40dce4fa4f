#include "games/records/lexer.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "games/records/tag.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

using Kind = TokenKind;
constexpr std::size_t none = std::string_view::npos;

Scan wrapping(Kind kind, std::size_t length) { return {kind, length, true}; }

std::size_t past_any_of(std::string_view letters, std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(letters, at), text.size());
}

// `1/2-1/2` and its other spellings; 0 if `text` opens with none.
std::size_t draw_length(std::string_view text) {
  const auto past_half = [&](std::size_t at) {
    for (const std::string_view half : {"1/2", "½", "0.5", "0,5"}) {
      if (text.substr(at).starts_with(half)) return at + half.size();
    }
    return at;
  };
  const std::size_t first = past_half(0);
  if (first == 0) return 0;
  const std::size_t separator = past_spaces(text, first);
  const auto [letter, length] = plain_at(text, separator);
  if (letter != '-' && letter != ':') return first;
  return past_half(past_spaces(text, separator + length));
}

Scan scan_other(std::string_view text) {
  if (const std::size_t draw = draw_length(text)) return {Kind::result, draw};
  const std::size_t digits = past_digits(text, 0);
  const char after = plain_at(text, digits).letter;
  if (digits == 0 || !(ends_word(after) || after == '.')) return scan_word(text);
  return {Kind::bare_number, digits};
}

Scan scan_number(std::string_view text) {
  const std::size_t digits = past_digits(text, 0);
  if (digits == text.size() || text[digits] != '.' || text.starts_with("0.5")) {
    return scan_other(text);
  }
  std::size_t end = digits + 1;
  while (end < text.size() && text[end] == '.') ++end;
  return {Kind::move_number, end};
}

// A comment ends at its first `}`, unless it has inner braces that are all closed in turn. If
// nobody closed it, it must not swallow the games that follow, so it ends before their tags.
Scan scan_comment(std::string_view text) {
  std::size_t first_tag = none;
  std::size_t closed = none;
  std::size_t depth = 1;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '[' && first_tag == none && opens_tag(text.substr(at))) {
      if (closed != none) break;
      first_tag = at;
    } else if (letter == '{') {
      if (first_tag != none || closed != none) break;
      ++depth;
    } else if (letter == '}') {
      closed = at + 1;
      if (--depth == 0) break;
    }
  }
  if (closed != none) return wrapping(Kind::comment, closed);
  return wrapping(Kind::unclosed_comment, std::min(first_tag, text.size()));
}

Scan scan_bracket(std::string_view text) {
  const std::size_t end = past_any_of("!?", text, 1);
  if (end > 1 && text.substr(end).starts_with(')')) return {Kind::glyph, end + 1};
  return {Kind::open_bracket, 1};
}

Scan scan(std::string_view text) {
  if (text.empty()) return {Kind::end, 0};
  if (is_digit(text[0])) return scan_number(text);
  switch (const Plain first = plain_at(text, 0); first.letter) {
    case '[': {
      const auto tag = scan_tag(text);
      return tag ? wrapping(Kind::tag, tag->length) : scan_word(text);
    }
    case '{': return scan_comment(text);
    case '(': return scan_bracket(text);
    case ')': return {Kind::close_bracket, 1};
    case '*': return {Kind::star, 1};
    case '$': return {Kind::glyph, past_digits(text, 1)};
    case '!':
    case '?': return {Kind::glyph, past_any_of("!?", text, 1)};
    case '+':
    case '-':
    case '=':
    case '#': return {Kind::glyph, past_any_of("+-=/#", text, first.length)};
    default: return scan_other(text);
  }
}

bool opens_commonest(char letter) { return is_digit(letter) || (letter >= 'A' && letter <= 'z'); }

}  // namespace

std::uint32_t Lexer::skip_filling() {
  if (rest_.size() > 1 && rest_[0] == ' ' && opens_commonest(rest_[1])) [[likely]] {
    rest_.remove_prefix(1);
    return 0;
  }
  std::uint32_t breaks = 0;
  for (;;) {
    const auto [letter, length] = plain_at(rest_, 0);
    if (letter == '%' || letter == ';') {
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    } else if (letter == ' ' || letter == '\n' || letter == '.' || letter == ',') {
      breaks += letter == '\n' ? 1 : 0;
      rest_.remove_prefix(length);
    } else {
      return breaks;
    }
  }
}

Token Lexer::next() {
  const std::uint32_t breaks = skip_filling();
  line_ += breaks;
  const Scan own = rest_.empty() ? Scan{} : grammar_->scan(rest_);
  const auto [kind, length, may_wrap] = own.length > 0 ? own : scan(rest_);
  const Token token{kind, breaks, line_, {rest_.data(), length}};
  if (may_wrap) line_ += static_cast<std::size_t>(std::ranges::count(token.text, '\n'));
  rest_.remove_prefix(length);
  return token;
}

}  // namespace crownhead::records
