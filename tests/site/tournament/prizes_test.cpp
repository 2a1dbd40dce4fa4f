// Entry fees, and where they go.
#include "tests/site/tournament/evening.hpp"

namespace crownhead::tournament {
namespace {

using testing::Each;
using testing::ElementsAre;

Terms for_a_fee(std::int64_t fee) { return {.format = Format::round_robin, .fee = {fee}}; }

TEST(Prizes, GoToThePlacesByTheSplit) {
  Evening evening = started(for_a_fee(100), 4);
  while (!evening.state.is_over()) evening.favourites_win();
  EXPECT_THAT(evening.gains(), ElementsAre(100, 20, -20, -100));
  EXPECT_EQ(evening.give(Correct{0, Score::draw}), "prizes_paid");
}

TEST(Prizes, EqualsShareTheirPlacesAndTheOddCoinsGoFromTheTop) {
  Terms terms = for_a_fee(25);
  terms.format = Format::swiss;
  terms.rounds = 1;
  terms.prizes = {60, 25, 15};
  Evening evening = started(terms, 4);
  evening.favourites_win();
  // Of 100, two share 85 and two share 15.
  EXPECT_THAT(evening.gains(), ElementsAre(43 - 25, 43 - 25, 7 - 25, 7 - 25));
}

TEST(Prizes, ThoseOfEmptyPlacesGoToTheOthersInProportion) {
  Evening evening = started(for_a_fee(40), 2);
  evening.wins(1);
  EXPECT_THAT(evening.gains(), ElementsAre(30 - 40, 50 - 40));
}

TEST(Prizes, AFeeComesBackOnLeavingBeforeTheStartOrOnRemovalButNotOnWithdrawing) {
  Evening evening(for_a_fee(10), 5);
  for (int times = 0; times < 2; ++times) evening.give(Withdraw{0});
  evening.give(Withdraw{1});
  evening.give(Return{1});
  evening.give(Start{});
  evening.give(Withdraw{2});
  for (int times = 0; times < 2; ++times) evening.give(Remove{3});
  EXPECT_EQ(evening.give(Return{3}), "removed");
  EXPECT_THAT(evening.gains(), ElementsAre(0, -10, -10, 0, -10));
  evening.give(Cancel{});
  EXPECT_THAT(evening.gains(), Each(0));
}

TEST(Prizes, FeesComeBackIfNobodyPlaysOrItNeverStarts) {
  Evening missed = started(for_a_fee(10), 2);
  missed.end(0, Score::double_forfeit);
  EXPECT_EQ(missed.state.phase, Phase::finished);
  EXPECT_THAT(missed.gains(), Each(0));

  Evening forgotten(for_a_fee(10), 2);
  forgotten.wait(longest_wait);
  EXPECT_EQ(forgotten.state.ending, Ending::lapsed);
  EXPECT_THAT(forgotten.gains(), Each(0));
}

TEST(Prizes, AnOrganiserWhoPlaysForThemCannotChangeTheResults) {
  Evening evening = started(for_a_fee(10), 4);
  evening.end(1, Score::second);
  EXPECT_EQ(evening.give(Correct{1, Score::voided, 0}), "own_stake");
  EXPECT_EQ(evening.give(Remove{2, 0}), "own_stake");
  EXPECT_EQ(evening.give(Finish{0}), "own_stake");
  EXPECT_EQ(evening.give(Correct{1, Score::voided}), "ok");
}

TEST(Prizes, StartingWhileNobodyIsThereWinsNothing) {
  Evening evening({.format = Format::swiss, .rounds = 2, .fee = {100}}, 5);
  evening.give(Start{});
  evening.misses(2);
  evening.misses(3);
  evening.give(Finish{});
  while (!evening.state.is_over()) evening.end(evening.state.open_boards[0], Score::voided);
  EXPECT_THAT(evening.gains(), Each(0));
}

TEST(Prizes, NoneGoesToSomeoneWhoWasBannedDuringTheLastRound) {
  Evening evening =
      started({.format = Format::swiss, .rounds = 1, .fee = {40}, .prizes = {100}}, 4);
  evening.wins(0);
  evening.elsewhere[0] = {.may_play = false};
  evening.wins(1);
  EXPECT_THAT(evening.gains(), ElementsAre(0, 80, -40, -40));
}

}  // namespace
}  // namespace crownhead::tournament
