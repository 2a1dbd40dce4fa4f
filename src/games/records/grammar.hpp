// What sets PDN and PGN apart as text. Tags, comments, numbers and variations are alike in both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace crownhead::records {

enum class TokenKind : std::uint8_t {
  end,
  tag,
  move,
  joined_move,  // `3228` or `de`, which may as well be part of a title
  move_number,  // `12.`, `12...`
  bare_number,
  result,
  star,
  comment,
  unclosed_comment,
  glyph,
  setup,
  open_bracket,
  close_bracket,
  word,
  nonsense,  // has digits, so it may be a mistyped move
};

struct Scan {
  TokenKind kind = TokenKind::end;
  std::size_t length = 0;
  bool may_wrap = false;  // over a line end
};

struct Grammar {
  std::string_view name;

  // The move, or other token of the format's own, that opens `text`; of no length if none does.
  Scan (*scan)(std::string_view text);
};

// Parts for a grammar's `scan`.

std::size_t past_digits(std::string_view text, std::size_t at);
bool ends_word(char letter);

// As far as the next space or bracket.
Scan scan_word(std::string_view text);

// Whether the whole of `text`, which has three bytes or more, is like `1-0`, `0-2` or `1:1`.
bool is_result(std::string_view text);

}  // namespace crownhead::records
