#include "games/review/finding.hpp"

#include <gtest/gtest.h>

namespace crownhead::review {
namespace {

Prospects at(Score score) { return prospects_of(score, 100); }
Chances lost_from(Score before, Score after) { return chances_lost(at(before), at(after)); }

TEST(Grades, EachStepOfLeadTreblesTheOdds) {
  EXPECT_EQ(at(0).chances, 500);
  EXPECT_EQ(at(100).chances, 750);
  EXPECT_EQ(at(-200).chances, 100);
  EXPECT_EQ(prospects_of(200, 200).chances, 750);
}

TEST(Grades, AManThrownAwayIsABlunderOnlyWhileTheGameIsOpen) {
  EXPECT_EQ(grade_for(lost_from(0, -100)), Grade::blunder);
  EXPECT_EQ(grade_for(lost_from(0, -10)), Grade::good);
  EXPECT_EQ(grade_for(lost_from(engine::win_in(9), engine::drawn)), Grade::blunder);
  EXPECT_EQ(lost_from(engine::win_in(3), 200), 0);
  EXPECT_EQ(lost_from(-200, engine::loss_in(2)), 0);
}

TEST(Accuracy, CountsNeitherForcedMovesNorThoseOfALostGame) {
  const std::vector<Finding> game{
      {Side::black, Grade::best},
      {Side::white, Grade::forced},
      {Side::black, Grade::blunder, at(0), at(-100)},
      {Side::black, Grade::forced},
      {Side::black, Grade::best, at(-500), at(-500)},
  };
  const Tally black = tally_of(Side::black, game);
  // The harmonic mean of 100 and 25.
  EXPECT_EQ(black.accuracy, 40);
  EXPECT_EQ(black.blunders, 1);
  EXPECT_EQ(tally_of(Side::white, game).accuracy, std::nullopt);
}

}  // namespace
}  // namespace crownhead::review
