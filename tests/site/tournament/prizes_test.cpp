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

TEST(Prizes, AnOrganiserCannotCorrectTheirOwnGameWithCoinsAtStake) {
  Evening evening = started(for_a_fee(10), 3);
  const Number player = evening.state.boards[0].players[0];
  evening.end(0, Score::second);
  EXPECT_EQ(evening.give(Correct{0, Score::first, player}), "own_board");
}

}  // namespace
}  // namespace crownhead::tournament
