// Telling the titles and headings that people put around games from the games themselves.
#pragma once

#include <string_view>

#include "games/records/grammar.hpp"

namespace crownhead::records {

struct TextLine {
  std::string_view text;  // as far as any tag on it
  bool is_prose;
  bool has_move;  // or something that looks like one, as in "Games 1-10"
};

// Each judges the line that opens `text`.
TextLine judge_between_games(const Grammar& grammar, std::string_view text);
TextLine judge_within_game(const Grammar& grammar, std::string_view text);

}  // namespace crownhead::records
