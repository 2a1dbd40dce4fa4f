// Results, dates and clock times, in their many spellings.

#include <gtest/gtest.h>

#include "games/records/clock.hpp"
#include "games/records/date.hpp"
#include "games/records/score.hpp"

namespace crownhead::records {
namespace {

using namespace std::chrono;

void expect_score(std::optional<game::Score> score, std::initializer_list<const char*> spellings) {
  for (const char* text : spellings) EXPECT_EQ(read_score(text), score) << text;
}

TEST(Results, MorePointsWin) {
  expect_score(game::Score::first_wins,
               {"1-0", "2-0", "1 – 0", "1:0", "10-0", "6-4", "1 1/2 - 1/2"});
  expect_score(game::Score::second_wins, {"0-1", "0-2", "4-6", "0.99-1.01", "½-1½"});
  expect_score(game::Score::draw, {"1/2-1/2", "1-1", "½-½", "0,5-0,5", "5-5", "1/2", "=", "Remise",
                                   "1+ - 1-", "1- - 1+"});
  expect_score(game::Score::both_lose, {"0-0"});
  expect_score(game::Score::unfinished, {"*", "", "?", "-"});
  expect_score(std::nullopt, {"1", "1-", "won", "1-0-1", "+:-"});
}

TEST(Dates, AreReadInTheUsualSpellings) {
  for (const char* text : {"2003.05.17", "2003-5-17", "2003/05/17", "20030517", "17.05.2003",
                           "17-5-2003", "17 mei 2003", "May 17th, 2003", "2003–05–17T20:00",
                           "2003.05.17 - 2003.06.01", "17-19 May 2003"}) {
    EXPECT_EQ(read_date(text), (Date{2003y / 5 / 17, true})) << text;
  }
}

TEST(Dates, AVagueOneIsTheStartOfItsPeriod) {
  for (const char* text : {R"(1946.??.??)", "1946.", "1946/1947", "1946-47", R"(??.??.1946)"}) {
    EXPECT_EQ(read_date(text), (Date{1946y / 1 / 1, false})) << text;
  }
  for (const char* text : {"1946.03.??", "March 1946", "1946.03.00"}) {
    EXPECT_EQ(read_date(text), (Date{1946y / 3 / 1, false})) << text;
  }
}

TEST(Dates, TheOrderMattersOnlyToNumbersBeforeTheYear) {
  EXPECT_EQ(read_date("01/02/2024", DateOrder::month_first), (Date{2024y / 1 / 2, true}));
  EXPECT_EQ(read_date("1 Feb 2024", DateOrder::month_first), (Date{2024y / 2 / 1, true}));
  EXPECT_EQ(read_date("2024.02.01", DateOrder::month_first), (Date{2024y / 2 / 1, true}));
}

TEST(Dates, ImpossibleOrDoubtfulOnesAreNone) {
  for (const char* text : {"", R"(????.??.??)", "03.07.20", "2023.02.29", "2003.13.01", "soon"}) {
    EXPECT_EQ(read_date(text), std::nullopt) << text;
  }
}

TEST(Clocks, AreFoundInsideComments) {
  EXPECT_EQ(clock_in("Long think [%eval 3] [%clk 1:02:03.4] here"), 1h + 2min + 3s);
  EXPECT_EQ(clock_in("[%clock w0:00:10 B0:00:03]"), 10s);
  EXPECT_EQ(clock_in("[%clk] at 12:00"), std::nullopt);
  EXPECT_EQ(clock_in("[%emt 0:00:10]"), std::nullopt);
}

}  // namespace
}  // namespace crownhead::records
