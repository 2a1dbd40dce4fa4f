#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "games/catalogue/catalogue.hpp"
#include "games/catalogue/puzzles.hpp"
#include "games/game/puzzle.hpp"

namespace crownhead::game {
namespace {

std::size_t promised_for(std::string_view game) {
  if (game == "english" || game == "international" || game == "russian") return 1000;
  return game == "chinese" || game == "tictactoe" || game == "whot" ? 0 : 150;
}

std::vector<Puzzle> shipped_for(const Game& game) {
  auto puzzles = read_puzzles(catalogue::shipped_puzzles(game.id()));
  if (!puzzles) throw std::runtime_error(puzzles.error().message);
  return *std::move(puzzles);
}

TEST(ShippedPuzzles, AreAsManyAsPromisedAndAllLegalInTheirOwnSpelling) {
  for (const Game* game : catalogue::games()) {
    const std::vector<Puzzle> puzzles = shipped_for(*game);
    EXPECT_EQ(puzzles.size(), promised_for(game->id())) << game->id();
    for (const Puzzle& puzzle : puzzles) {
      const auto spelt = checked(puzzle, *game);
      ASSERT_TRUE(spelt) << line_of(puzzle) << spelt.error().message;
      ASSERT_EQ(line_of(*spelt), line_of(puzzle));
    }
  }
}

TEST(ShippedPuzzles, ShareNoIdAndWithinAGameNoSolution) {
  std::set<std::string> ids;
  for (const Game* game : catalogue::games()) {
    std::set<std::vector<std::string>> solutions;
    for (const Puzzle& puzzle : shipped_for(*game)) {
      EXPECT_TRUE(ids.insert(id_of(puzzle)).second) << line_of(puzzle);
      EXPECT_TRUE(solutions.insert(puzzle.solution).second) << line_of(puzzle);
    }
  }
}

TEST(ShippedPuzzles, SuitBothBeginnersAndStrongPlayers) {
  for (const Game* game : catalogue::games()) {
    const std::vector<Puzzle> puzzles = shipped_for(*game);
    if (puzzles.empty()) continue;
    const auto [easiest, hardest] = std::ranges::minmax(puzzles, {}, &Puzzle::rating);
    EXPECT_LE(easiest.rating, 800) << game->id();
    // Self-play at chess gives few long combinations.
    EXPECT_GE(hardest.rating, game->id().starts_with("chess") ? 1700 : 2200) << game->id();
  }
}

}  // namespace
}  // namespace crownhead::game
