#include "site/pairing/berger.hpp"

#include <set>

#include <gmock/gmock.h>

#include "tests/site/pairing/cards.hpp"

namespace crownhead::pairing {
namespace {

using testing::ElementsAre;

std::vector<std::string> berger_table(std::size_t players, std::size_t cycles = 1) {
  std::vector<std::string> rounds(cycles * berger_rounds(players));
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    rounds[round] = text_of(berger_round(players, round, cycles));
  }
  return rounds;
}

// FIDE Handbook C.05, annex 1.
TEST(Berger, TheTablesAreThePublishedOnes) {
  EXPECT_THAT(berger_table(4), ElementsAre("1-4 2-3", "4-3 1-2", "2-4 3-1"));
  EXPECT_THAT(berger_table(6), ElementsAre("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5",
                                           "6-5 1-4 2-3", "3-6 4-2 5-1"));
  EXPECT_THAT(berger_table(10),
              ElementsAre("1-10 2-9 3-8 4-7 5-6", "10-6 7-5 8-4 9-3 1-2", "2-10 3-1 4-9 5-8 6-7",
                          "10-7 8-6 9-5 1-4 2-3", "3-10 4-2 5-1 6-9 7-8", "10-8 9-7 1-6 2-5 3-4",
                          "4-10 5-3 6-2 7-1 8-9", "10-9 1-8 2-7 3-6 4-5", "5-10 6-4 7-3 8-2 9-1"));
}

TEST(Berger, InAnOddFieldWhoeverWouldMeetTheHighestNumberSitsOut) {
  EXPECT_THAT(berger_table(3), ElementsAre("2-3 bye 1", "1-2 bye 3", "3-1 bye 2"));
}

TEST(Berger, TheLastTwoRoundsChangePlacesBeforeASecondCycle) {
  EXPECT_THAT(berger_table(4, 2),
              ElementsAre("1-4 2-3", "2-4 3-1", "4-3 1-2", "4-1 3-2", "3-4 2-1", "4-2 1-3"));
  EXPECT_THAT(berger_table(2, 2), ElementsAre("1-2", "2-1"));
  EXPECT_THAT(berger_table(1, 2), ElementsAre());
}

TEST(Berger, InADoubleRoundRobinAllMeetFromBothSidesAndNoColourComesThreeTimesRunning) {
  for (std::size_t players = 2; players <= 24; ++players) {
    std::set<std::pair<Number, Number>> games;
    std::vector<std::string> colours(players);
    for (std::size_t round = 0; round < 2 * berger_rounds(players); ++round) {
      for (const auto& [white, black] : berger_round(players, round, 2).pairs) {
        games.emplace(white, black);
        colours[white] += 'w';
        colours[black] += 'b';
      }
    }
    EXPECT_EQ(games.size(), players * (players - 1));
    EXPECT_THAT(colours, testing::Each(testing::Not(testing::ContainsRegex("www|bbb"))))
        << players;
  }
}

}  // namespace
}  // namespace crownhead::pairing
