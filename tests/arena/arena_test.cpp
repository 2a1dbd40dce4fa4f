#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "arena/duel.hpp"
#include "arena/openings.hpp"
#include "tests/draughts/support.hpp"

namespace crownhead::arena {
namespace {

using namespace draughts;
using enum Outcome;
using testing::HasSubstr;

void add_pairs(Standing& standing, int pairs, Outcome first, Outcome second) {
  for (int pair = 0; pair < pairs; ++pair) standing.add_pair(first, second);
}

TEST(Standing, ThreePointsInFourAre191Elo) {
  Standing standing;
  add_pairs(standing, 10, win, draw);
  EXPECT_EQ(standing.games(), 20);
  EXPECT_EQ(standing.score(), 0.75);
  EXPECT_NEAR(*standing.elo().lead, 190.85, 0.01);
}

// Wilson's 95% interval for 81 of 263 is 0.2553 to 0.3662 (Newcombe, 1998).
TEST(Standing, PairsThatAreAllOrNothingAreTossesOfACoin) {
  Standing standing;
  add_pairs(standing, 81, win, win);
  add_pairs(standing, 263 - 81, loss, loss);
  EXPECT_NEAR(*standing.elo().low, 400 * std::log10(0.2553 / 0.7447), 0.1);
  EXPECT_NEAR(*standing.elo().high, 400 * std::log10(0.3662 / 0.6338), 0.1);
}

TEST(Standing, OpeningsThatDecideBothGamesAddNoDoubt) {
  Standing lopsided;
  Standing drawn;
  add_pairs(lopsided, 40, win, loss);
  add_pairs(drawn, 40, draw, draw);
  for (Standing* standing : {&lopsided, &drawn}) add_pairs(*standing, 10, win, draw);
  EXPECT_EQ(lopsided.elo().high, drawn.elo().high);
}

TEST(Standing, ACleanSweepHasOnlyALowerBound) {
  Standing standing;
  add_pairs(standing, 10, win, win);
  const auto [low, lead, high] = standing.elo();
  EXPECT_GT(low, 100);
  EXPECT_EQ(lead, std::nullopt);
  EXPECT_EQ(high, std::nullopt);
}

TEST(Openings, AreAllDifferent) {
  std::set<std::string> positions;
  for (const auto& line : draw_openings(english, 30, 1)) {
    positions.insert(write_fen(english, line.position()));
  }
  EXPECT_EQ(positions.size(), 30U);
}

TEST(Duel, APlayerSplitsEveryPairWithItself) {
  const Player player = must(read_player("depth=2"));
  const auto openings = draw_openings(russian, 5, 1);
  const Standing standing = play(Duel{.first = player, .second = player, .openings = openings});
  EXPECT_GT(standing.count(win), 0);
  EXPECT_EQ(standing.count(win), standing.count(loss));
}

TEST(Duel, HasTheSameResultOnAnyNumberOfThreads) {
  const auto openings = draw_openings(english, 8, 2);
  Duel duel{must(read_player("level=3")), must(read_player("level=2")), openings};
  const Standing alone = play(duel);
  duel.threads = 3;
  const Standing together = play(duel);
  EXPECT_EQ(together.games(), 16);
  EXPECT_EQ(together.count(win), alone.count(win));
  EXPECT_EQ(together.count(draw), alone.count(draw));
}

TEST(Player, FaultySettingsAreNamed) {
  EXPECT_THAT(read_player("level=9").error().message, HasSubstr("level must be from 1 to 8"));
  EXPECT_THAT(read_player("depth=two").error().message, HasSubstr("two"));
  EXPECT_THAT(read_player("speed=1").error().message, HasSubstr("speed"));
  EXPECT_THAT(read_player("noise=5").error().message, HasSubstr("needs a level"));
  EXPECT_FALSE(read_player(""));
}

}  // namespace
}  // namespace crownhead::arena
