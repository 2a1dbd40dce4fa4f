// A record's text as tokens. A lexer is a small value: to look ahead, copy it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "games/records/grammar.hpp"

namespace crownhead::records {

struct Token {
  TokenKind kind;
  std::uint32_t breaks;  // line ends since the token before
  std::size_t line;
  std::string_view text;
};

class Lexer {
 public:
  Lexer(const Grammar& grammar, std::string_view text, std::size_t line = 0)
      : grammar_(&grammar), rest_(text), line_(line) {}

  // Passes over spaces, stray dots and commas, and `%` and `;` comments.
  Token next();

  Token peek() const { return Lexer(*this).next(); }

  // Goes back or on to a place in the same text.
  void move_to(const char* place, std::size_t line) {
    rest_ = {place, rest_.data() + rest_.size()};
    line_ = line;
  }

  void put_back(const Token& token) { move_to(token.text.data(), token.line); }

  const Grammar& grammar() const { return *grammar_; }
  std::string_view rest() const { return rest_; }
  std::size_t line() const { return line_; }

 private:
  std::uint32_t skip_filling();

  const Grammar* grammar_;
  std::string_view rest_;
  std::size_t line_;
};

}  // namespace crownhead::records
