// A file of puzzles named on the command line.
#pragma once

#include <string>
#include <vector>

#include "games/game/puzzle.hpp"

namespace crownhead::cli {

// Each is legal, and in its game's own spelling. "-" is standard input. Any fault ends the
// subcommand.
std::vector<game::Puzzle> load_puzzle_file(const std::string& path);

}  // namespace crownhead::cli
