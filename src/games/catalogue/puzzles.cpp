#include "games/catalogue/puzzles.hpp"

#include <map>
#include <string>

namespace crownhead::catalogue {

#ifdef __wasi__
static std::map<std::string_view, std::string_view> puzzle_files() { return {}; }
#else
// Written by the build.
std::map<std::string_view, std::string_view> puzzle_files();
#endif

std::string_view shipped_puzzles(std::string_view game) {
  const auto files = puzzle_files();
  const auto found = files.find(std::string(game) + ".tsv");
  return found == files.end() ? std::string_view() : found->second;
}

}  // namespace crownhead::catalogue
