// The puzzles that come with the program.
#pragma once

#include <string_view>

namespace crownhead::catalogue {

// The text of puzzles/GAME.tsv. Empty if there is none, and in the browser.
std::string_view shipped_puzzles(std::string_view game);

}  // namespace crownhead::catalogue
