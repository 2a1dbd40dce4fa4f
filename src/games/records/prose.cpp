#include "games/records/prose.hpp"

#include <algorithm>

#include "games/records/lexer.hpp"
#include "games/records/tag.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

using Kind = TokenKind;

// A whole file may be one line, so only so much of it is looked at, and skipped, at a time.
constexpr std::size_t longest_line = 256;

struct Census {
  std::string_view line;
  bool is_numbered = false;  // it opens with a move number
  int moves = 0;
  int joined_moves = 0;
  int numbers = 0;
  int words = 0;
  int structure = 0;  // results, comments and brackets
};

std::string_view first_line(std::string_view text) {
  std::size_t end = plain_at(text, 0).length;
  while (end < std::min(text.size(), 2 * longest_line) && text[end] != '\n') {
    if ((end >= longest_line && text[end] == ' ') || opens_tag(text.substr(end))) break;
    end += plain_at(text, end).length;
  }
  return text.substr(0, end);
}

Census census_of(const Grammar& grammar, std::string_view text) {
  Census census{.line = first_line(text)};
  Lexer lexer(grammar, census.line);
  census.is_numbered = lexer.peek().kind == Kind::move_number;
  for (Token token = lexer.next(); token.kind != Kind::end; token = lexer.next()) {
    switch (token.kind) {
      case Kind::move: ++census.moves; break;
      case Kind::joined_move: ++census.joined_moves; break;
      case Kind::bare_number: ++census.numbers; break;
      case Kind::word:
      case Kind::nonsense: ++census.words; break;
      case Kind::move_number:
      case Kind::glyph: break;
      default: ++census.structure;
    }
  }
  return census;
}

bool is_title(const Census& census, const Lexer& after) {
  const int others = census.words + census.joined_moves + census.numbers;
  // Such as `10x10` or `25.12.2003`, alone above a game's tags.
  const auto heads_tags = [&] { return census.structure == 0 && after.peek().kind == Kind::tag; };
  if (census.is_numbered) return census.moves == 0 && (census.words > 0 || heads_tags());
  if (census.moves == 0) return others > 0;
  return census.moves <= census.words + census.joined_moves || (census.moves == 1 && heads_tags());
}

}  // namespace

TextLine judge_between_games(const Grammar& grammar, std::string_view text) {
  const Census census = census_of(grammar, text);
  return {census.line, is_title(census, {grammar, text.substr(census.line.size())}),
          census.moves > 0};
}

TextLine judge_within_game(const Grammar& grammar, std::string_view text) {
  const Census census = census_of(grammar, text);
  return {census.line, census.moves == 0 && census.structure == 0, census.moves > 0};
}

}  // namespace crownhead::records
