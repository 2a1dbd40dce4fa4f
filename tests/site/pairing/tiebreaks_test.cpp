#include "site/pairing/tiebreaks.hpp"

#include <gmock/gmock.h>

#include "tests/site/pairing/cards.hpp"

namespace crownhead::pairing {
namespace {

Tiebreaks in_points(double buchholz, double sonneborn_berger) {
  return {static_cast<int>(4 * buchholz), static_cast<int>(4 * sonneborn_berger)};
}

TEST(Tiebreaks, BuchholzAddsTheOpponentsScoresAndSonnebornBergerWeighsThemByTheResult) {
  // The scores are 1.5, 1.5, 0.5 and 0.5.
  const auto all =
      tiebreaks(crosstable({"3w1 2b=", "4b1 1w=", "1b0 4w=", "2w0 3b="}), System::swiss);
  EXPECT_EQ(all[0], in_points(0.5 + 1.5, 0.5 + 1.5 / 2));
  EXPECT_EQ(all[2], in_points(1.5 + 0.5, 0.5 / 2));
}

TEST(Tiebreaks, RoundsAfterAWithdrawalAreDrawsToTheOpponentsButAMissedRoundIsNot) {
  const auto left = tiebreaks(crosstable({"2w1 Z Z", "1b0 Z Z"}), System::swiss);
  EXPECT_EQ(left[0], in_points(1 + 1 + 1, 1));  // 0 + 0.5 + 0.5, and two dummies on 1

  // Player 2 comes back to score 1, and gets nothing for the round missed.
  const auto back = tiebreaks(crosstable({"2w1 Z Z", "1b0 Z 3w1", "Z Z 2b0"}), System::swiss);
  EXPECT_EQ(back[0], in_points(1 + 1 + 1, 1));
  EXPECT_EQ(back[2], in_points(0 + 0 + 1, 0));
}

TEST(Tiebreaks, ForfeitingAfterAnAbsenceIsNotComingBack) {
  const auto all = tiebreaks(crosstable({"2w= Z 3w-", "1b= 3w1 U", "U 2b0 1b+"}), System::swiss);
  // Player 1 counts as 0.5 + 0.5, player 3 as 2, and the bye as half of three rounds.
  EXPECT_EQ(all[1], in_points(1 + 2 + 1.5, 1.0 / 2 + 2 + 1.5));
  // The bye likewise, player 2 on 2.5, and for the forfeit no more than player 1 counts as.
  EXPECT_EQ(all[2], in_points(1.5 + 2.5 + 1, 1.5 + 1));
}

TEST(Tiebreaks, AHalfPointByeIsADrawWithADummyOnThePlayersOwnScore) {
  const auto all = tiebreaks(crosstable({"H 2w0", "U 1b1"}), System::swiss);
  EXPECT_EQ(all[0], in_points(0.5 + 2, 0.5 / 2));
}

TEST(Tiebreaks, InARoundRobinAForfeitIsAGameAndSittingOutIsNothing) {
  // The scores are 1.5, 0 and 1.5.
  const auto all =
      tiebreaks(crosstable({"Z 2w1 3b=", "3w- 1b0 Z", "2b+ Z 1w="}), System::round_robin);
  EXPECT_EQ(all[1], in_points(1.5 + 1.5, 0));
  EXPECT_EQ(all[2], in_points(0 + 1.5, 1.5 / 2));
}

TEST(Tiebreaks, AGameInPlayCountsForNothing) {
  const auto all =
      tiebreaks(crosstable({"3w= 2b?", "4b1 1w?", "1b= 4w?", "2w0 3b?"}), System::swiss);
  EXPECT_EQ(all[0], in_points(0.5, 0.25));
}

// FIDE's rating regulations, table 8.1.1.
TEST(Performance, IsTheOpponentsAverageAndTheDifferenceForTheScore) {
  const std::vector<double> four{1400, 1500, 1600, 1700};
  EXPECT_EQ(performance(four, 4), 1550);
  EXPECT_EQ(performance(four, 6), 1550 + 193);
  EXPECT_EQ(performance(four, 2), 1550 - 193);
  EXPECT_EQ(performance(four, 8), 1550 + 800);
  EXPECT_EQ(performance(four, 0), 1550 - 800);
  EXPECT_EQ(performance(std::span(four).first(3), 4), 1500 + 125);  // 67%
  EXPECT_EQ(performance({}, 0), std::nullopt);
}

}  // namespace
}  // namespace crownhead::pairing
