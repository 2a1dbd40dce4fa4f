#include "site/pairing/swiss.hpp"

#include <gmock/gmock.h>

#include "tests/site/pairing/cards.hpp"

namespace crownhead::pairing {
namespace {

std::string next_round(const std::vector<Card>& cards, const SwissOptions& options = {},
                       std::initializer_list<Number> away = {}) {
  std::vector<bool> present(cards.size(), true);
  for (const Number start : away) present[start - 1] = false;
  return text_of(pair_swiss(cards, present, options));
}

TEST(Swiss, InRoundOneTheTopHalfMeetsTheBottomHalfWithColoursByTurns) {
  EXPECT_EQ(next_round(std::vector<Card>(8)), "1-5 6-2 3-7 8-4");
  EXPECT_EQ(next_round(std::vector<Card>(7), {.top_seat = Seat{1}}), "4-1 2-5 6-3 bye 7");
  EXPECT_EQ(next_round(std::vector<Card>(5), {}, {2}), "1-4 5-3");
}

TEST(Swiss, SoItDoesAmongTwoThousand) {
  const auto round = pair_swiss(std::vector<Card>(2000), std::vector<bool>(2000, true));
  ASSERT_EQ(round->pairs.size(), 1000);
  for (Number top = 0; top < 1000; ++top) {
    ASSERT_EQ(round->pairs[top], (top % 2 == 0 ? Pair{top, top + 1000} : Pair{top + 1000, top}));
  }
}

TEST(Swiss, AFieldOfOneHasTheByeAndAnEmptyOneHasAnEmptyRound) {
  EXPECT_EQ(next_round(std::vector<Card>(1)), "bye 1");
  EXPECT_EQ(next_round({}), "");
}

TEST(Swiss, TheBottomHalfIsReorderedToGrantColoursUnlessThereAreNone) {
  const auto cards = crosstable({"5w1", "6b1", "7w1", "8b1", "1b0", "2w0", "3b0", "4w0"});
  EXPECT_EQ(next_round(cards), "4-1 2-3 5-8 7-6");
  EXPECT_EQ(next_round(cards, {.has_colours = false}), "1-3 4-2 5-7 8-6");
}

TEST(Swiss, TheLowestOfAnOddGroupFloatsDownToTheHighestWhoseColourSuits) {
  EXPECT_EQ(next_round(crosstable({"4w1", "5b1", "6w1", "1b0", "2w0", "3b0"})), "2-1 4-3 6-5");
}

TEST(Swiss, NobodyFloatsDownTwiceRunningIfAnotherCan) {
  const SwissOptions plain{.has_colours = false};
  EXPECT_EQ(next_round(crosstable({"4w1", "5b1", "U", "1b0", "2w0", "Z"}), plain), "1-3 4-2 5-6");
}

TEST(Swiss, AForfeitIsNotAMeetingButAGameInPlayIs) {
  EXPECT_EQ(next_round(crosstable({"2w+", "1b-"})), "1-2");
  EXPECT_EQ(next_round(crosstable({"2w1", "1b0"})), "none");
  EXPECT_EQ(next_round(crosstable({"2w?", "1b?"})), "none");
}

TEST(Swiss, NobodyHasASecondBye) {
  EXPECT_EQ(next_round(crosstable({"U", "F", "U"})), "1-3 bye 2");
  EXPECT_EQ(next_round(crosstable({"U Z Z", "Z U Z", "Z Z U"})), "none");
}

TEST(Swiss, TheByePassesOverWhoeverHasWonByForfeit) {
  const auto cards = crosstable({"4w1 5b1", "5w1 4b1", "Z 6w+", "1b0 2w0", "2b0 1w0", "Z 3b-"});
  EXPECT_EQ(next_round(cards, {}, {4, 5, 6}), "1-3 bye 2");
}

TEST(Swiss, TheLeadersDoNotMeetIfOneWouldHaveAColourThreeTimesRunning) {
  const auto cards =
      crosstable({"3w1 4w1", "5w1 6w1", "1b0 5b0", "6b0 1b0", "2b0 3w1", "4w1 2b0"});
  EXPECT_THAT(next_round(cards), testing::Not(testing::ContainsRegex("1-2|2-1")));
  EXPECT_EQ(next_round(cards, {}, {3, 4, 5, 6}), "2-1");
}

TEST(Swiss, ARoundThatWouldLeaveNoNextOneIsAvoidedWhenMoreArePlanned) {
  // If 1, 2 and 3 have all met 4, 5 and 6, two groups of three are left.
  const auto cards =
      crosstable({"4w1 5b1", "5w= 6b=", "6w0 4b0", "1b0 3w1", "2b= 1w0", "3b1 2w="});
  const auto leaves_a_fourth = [](const std::string& round) {
    return !testing::Value(round, testing::AllOf(testing::ContainsRegex("1-6|6-1"),
                                                 testing::ContainsRegex("2-4|4-2")));
  };
  EXPECT_FALSE(leaves_a_fourth(next_round(cards, {.has_colours = false, .rounds = 3})));
  EXPECT_TRUE(leaves_a_fourth(next_round(cards, {.has_colours = false, .rounds = 4})));
}

TEST(Swiss, PlayersFarApartInRankMeetWhenOnlyThatKeepsTheColourLimits) {
  // The top hundred have won twice with White, and the rest have lost twice with Black.
  std::vector<Card> cards(200);
  for (Number round = 0; round < 2; ++round) {
    for (Number top = 0; top < 100; ++top) {
      const Number bottom = 100 + (top + round) % 100;
      cards[top].push_back({bottom, Seat{0}, Outcome::win});
      cards[bottom].push_back({top, Seat{1}, Outcome::loss});
    }
  }
  const auto round = pair_swiss(cards, std::vector<bool>(200, true));
  ASSERT_EQ(round->pairs.size(), 100);
  for (const auto& [white, black] : round->pairs) EXPECT_TRUE(white >= 100 && black < 100);
}

}  // namespace
}  // namespace crownhead::pairing
