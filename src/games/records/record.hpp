// One game as its file has it, before any rule of play is applied.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/records/tag.hpp"

namespace crownhead::records {

// Something wrong, and the line of the file that has it.
struct Problem {
  std::size_t line;
  Error error;
};

struct Item {
  enum class Kind : std::uint8_t {
    move,
    comment,  // without its braces, or words that stood among the moves without any
    glyph,    // `!?`, `(?)`, `$7`
    setup,    // the FEN of a `/FEN "..."/`
    variation_start,
    variation_end,
  };

  Kind kind;
  bool is_numbered = false;  // the move's number is written before it
  std::uint32_t ply = 0;     // of a move, as the file counts: 2 for `1.`, 3 for `1...`
  std::uint32_t end = 0;     // of a variation's start: the index of the item after its end
  std::size_t line;
  std::string_view text;

  std::uint32_t move_number() const { return ply / 2; }
};

// Its views point into the reader that made it, and last until that reads on.
struct Record {
  std::size_t number = 0;  // in the file, from 1
  std::size_t line = 0;
  std::vector<std::string_view> asides;  // titles and `%` lines, as far as the first move
  std::vector<Tag> tags;
  std::vector<Item> items;
  std::string_view ending;  // the result after the moves, if there is one

  std::optional<Problem> fault;  // the first; `items` stops there
  std::string_view unread;       // the game's text from there on
  std::vector<Problem> warnings;

  // The first such tag that says something: not "" or "?".
  const Tag* find(Field field) const {
    for (const Tag& tag : tags) {
      if (tag.field == field && !tag.written.empty() && tag.written != "?") return &tag;
    }
    return nullptr;
  }
};

}  // namespace crownhead::records
