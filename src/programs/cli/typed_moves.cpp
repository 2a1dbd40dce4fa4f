#include "programs/cli/typed_moves.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/records/lexer.hpp"
#include "programs/cli/subcommands.hpp"

namespace crownhead::cli {
namespace {

using records::TokenKind;

// As in `1 e4 e5 2 Nf3`. Any other number is more likely half of a move.
bool is_move_number(const records::Token& token, const records::Lexer& rest, int plies) {
  return parse_number<int>(token.text) == plies / 2 + 1 && rest.peek().kind == TokenKind::move;
}

void skip_variation(records::Lexer& lexer) {
  for (int depth = 1; depth > 0;) {
    const TokenKind kind = lexer.next().kind;
    if (kind == TokenKind::end) fail(Status::faulty_input, "A bracket in --moves is not closed.");
    if (kind == TokenKind::open_bracket) ++depth;
    if (kind == TokenKind::close_bracket) --depth;
  }
}

bool is_passed_over(const records::Token& token, const records::Lexer& rest, int plies) {
  switch (token.kind) {
    case TokenKind::move_number:
    case TokenKind::glyph:
    case TokenKind::comment:
    case TokenKind::star: return true;
    case TokenKind::bare_number: return is_move_number(token, rest, plies);
    case TokenKind::result: return rest.peek().kind == TokenKind::end;
    default: return false;
  }
}

}  // namespace

void play_typed_moves(const records::Grammar& grammar, std::string text,
                      const std::function<Result<>(std::string_view)>& play) {
  // In a record it would hide the rest of the line, but people put it between moves.
  std::ranges::replace(text, ';', ' ');
  records::Lexer lexer(grammar, text);
  int plies = 0;
  for (auto token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    if (token.kind == TokenKind::open_bracket) {
      skip_variation(lexer);
    } else if (!is_passed_over(token, lexer, plies)) {
      const Result<> played = play(token.text);
      ++plies;
      if (played) continue;
      fail(Status::faulty_input, fmt::format("Ply {} of --moves, {}, can't be played. {}", plies,
                                             in_quotes(token.text), played.error().message));
    }
  }
}

}  // namespace crownhead::cli
