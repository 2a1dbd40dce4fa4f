// The site's puzzles: those that ship with it, and those that its operator adds.
#pragma once

#include <map>
#include <span>

#include "games/game/puzzle.hpp"
#include "server/store/sql.hpp"
#include "site/rating/puzzles.hpp"

namespace crownhead::store {

struct RatedPuzzle {
  std::string id;
  game::Puzzle puzzle;  // its estimate is not kept
  rating::Glicko glicko;
  std::int64_t plays = 0;
};

// Read once from the program, by id.
struct ShippedSet {
  std::map<std::string, game::Puzzle, std::less<>> puzzles;
  std::string checksum;
};

// Empty for a game with none.
const ShippedSet& shipped_set(std::string_view game);

// A set goes into the database when it is first wanted, and again if a later version's differs.
// Earlier puzzles stay, so their addresses go on working.
bool has_shipped_set(Connection& db, std::string_view game);
void add_shipped_set(Connection& db, const rating::Policy& policy, std::string_view game);

// False if the site has a puzzle with its position or its solution.
bool add_puzzle(Connection& db, const rating::Policy& policy, const game::Puzzle& puzzle);

// A shipped one is found even if its set is not in the database yet.
std::optional<RatedPuzzle> find_puzzle(Connection& db, const rating::Policy& policy,
                                       std::string_view id);

struct PuzzleWish {
  std::string_view game;
  std::optional<std::size_t> theme;  // its place among game::puzzle_themes
  double rating = 0;
  PlayerId untried_by{};  // 0 for nobody
};

// The nearest in rating first.
std::vector<RatedPuzzle> load_nearest(Connection& db, const PuzzleWish& wish, std::size_t most);

struct PuzzleCount {
  std::int64_t all = 0;
  std::array<std::int64_t, game::puzzle_themes.size()> by_theme{};
};

PuzzleCount count_puzzles(Connection& db, std::string_view game);

}  // namespace crownhead::store
