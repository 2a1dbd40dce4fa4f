// A position with one way to win, and the file that holds a set of them.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/game/game.hpp"

namespace crownhead::game {

inline constexpr auto puzzle_themes =
    std::to_array<std::string_view>({"shot", "breakthrough", "trap", "ending", "mate"});

struct Puzzle {
  std::string game;                   // its id
  std::string fen;                    // the solver is to move
  std::vector<std::string> solution;  // both sides' moves; the first and last are the solver's
  int rating = 0;                     // the first estimate
  std::vector<std::string> themes;    // of `puzzle_themes`; may be empty

  bool operator==(const Puzzle&) const = default;
};

// Ten small letters and digits, from the game and the FEN alone. It is stored and shared, so it
// never changes.
std::string id_of(const Puzzle& puzzle);

// With its line end.
std::string line_of(const Puzzle& puzzle);

// Looks only at the syntax. Fails with "bad_puzzle", and names the line.
Result<std::vector<Puzzle>> read_puzzles(std::string_view text);

// Plays the solution out, and gives the puzzle in the game's own spelling. Fails with
// "bad_puzzle".
Result<Puzzle> checked(const Puzzle& puzzle, const Game& game);

}  // namespace crownhead::game
