// What the text of a move says, before any position is looked at.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

struct Spelling {
  enum class Form { squares, short_castling, long_castling };

  Form form = Form::squares;
  std::optional<Kind> kind;  // none if only the two squares are given, as in `g1f3`
  Bitboard from = whole_board;
  Square to{};
  std::optional<Kind> promotion;
};

// A first `b` may be a bishop or a file.
enum class LetterB { by_its_case, the_other_way };

// SAN, long algebraic or UCI text, in any letter case and with figurines. Signs of capture and
// check are passed over.
std::optional<Spelling> read_spelling(std::string_view written, LetterB b = LetterB::by_its_case);

// Of a pawn's capture that gives only its two files, as `cd` or `cxd` does.
std::optional<std::pair<int, int>> files_of_capture(std::string_view written);

struct Figurine {
  char letter = 0;
  std::size_t length = 0;  // in bytes; 0 if there is none
};

// The one that opens `text`, of either colour.
Figurine figurine_at(std::string_view text);

// `--`, `Z0` or `0000`.
bool is_null_move(std::string_view text);

}  // namespace crownhead::chess
