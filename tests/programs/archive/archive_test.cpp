#include "programs/archive/archive.hpp"

#include <map>

#include <gmock/gmock.h>

#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/records/reader.hpp"

namespace crownhead::archive {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

struct Club {
  std::map<std::string, rating::Ratings> players;
  Counts counts;
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
  bool guesses_day_first;

  const rating::Rating& overall(const std::string& name) const {
    return players.at(name).at("overall");
  }

  double rating_of(const std::string& name) const { return overall(name).glicko.rating; }
};

Club rated(std::string_view file, const draughts::Variant* fallback = &draughts::international) {
  Club club{};
  pdn::Checker checker(fallback);
  Archive archive;
  records::Reader reader(pdn::grammar, file);
  while (const records::Record* record = reader.next()) {
    const auto [fault, warnings] = archive.add(*record, checker);
    if (fault) club.faults.push_back(fault->error.message);
    for (const auto& warning : warnings) club.warnings.push_back(warning.error.message);
  }
  for (const auto& [number, fault] : archive.end_file(checker).faults) {
    club.faults.push_back(fault.error.message);
  }
  for (const auto& [name, ratings] : archive.rate({})) club.players[name] = ratings;
  club.counts = archive.counts();
  club.guesses_day_first = archive.calendar().guesses_day_first();
  return club;
}

std::string game(const std::string& white, const std::string& black, const std::string& result,
                 const std::string& date = "") {
  return "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n[Result \"" + result +
         "\"]\n[Date \"" + date + "\"]\n\n";
}

std::string wins(int count, const std::string& date) {
  std::string games;
  while (count-- > 0) games += game("Ada", "Bo", "2-0", date);
  return games;
}

TEST(Archive, AGameWithNoMovesCounts) {
  const Club club = rated(game("Ada", "Bo", "2-0"));
  EXPECT_NEAR(club.rating_of("Ada"), 1662.3, 0.05);
  EXPECT_NEAR(club.rating_of("Bo"), 1337.7, 0.05);
  EXPECT_THAT(club.players.at("Bo"), ElementsAre(Key("international"), Key("overall")));
}

TEST(Archive, OneNilIsAWinForTheSideThatMovesFirst) {
  EXPECT_GT(rated(game("Ada", "Bo", "1-0"), &draughts::english).rating_of("Bo"), 1500);
  EXPECT_GT(rated(game("Ada", "Bo", "1-0"), &draughts::russian).rating_of("Ada"), 1500);
  EXPECT_GT(rated(R"([Red "Bo"] [White "Ada"] [GameType "21"] 1-0)").rating_of("Bo"), 1500);
  EXPECT_GT(rated(R"([Bianco "Ada"] [Nero "Bo"] [Risultato "0-1"])").rating_of("Bo"), 1500);
}

TEST(Archive, TheResultTagCountsUnlessItSaysNothing) {
  EXPECT_GT(rated(game("Ada", "Bo", "*") + "1. 32-28 0-2").rating_of("Bo"), 1500);
  const Club club = rated(game("Ada", "Bo", "2-0") + "1. 32-28 0-2");
  EXPECT_GT(club.rating_of("Ada"), 1500);
  EXPECT_THAT(club.warnings, ElementsAre(HasSubstr("is what counts")));
}

TEST(Archive, AMistypedMoveDoesNotUndoAResult) {
  EXPECT_EQ(rated(game("Ada", "Bo", "1-1") + "1. 32-23 1z-23 1-1").counts.rated, 1U);
}

TEST(Archive, SkippedGamesAreCounted) {
  const Club club =
      rated(game("Ada", "Bo", "*") + game("Ada", "Bo", "0-0") + game("Ada", "?", "2-0") +
            game("Ada", "ADA", "2-0") + game("Ada", "Bo", "adjourned") + game("Cy", "Di", "1-1"));
  EXPECT_THAT(club.players, ElementsAre(Key("Cy"), Key("Di")));
  EXPECT_EQ(club.counts.rated, 1U);
  EXPECT_EQ(club.counts.unfinished, 2U);
  EXPECT_EQ(club.counts.nameless, 1U);
  EXPECT_EQ(club.counts.faulty, 2U);
  EXPECT_THAT(club.faults, ElementsAre(HasSubstr("both sides"), HasSubstr("adjourned")));
}

TEST(Archive, SpellingsOfANameAreOnePlayer) {
  std::string file;
  for (const char* name : {" D'Été,  Zoë", "d'été,zoë", "D’E\u0301TE\u0301,\u00a0ZOE\u0308"}) {
    file += game(name, "D'Ete, Zoe", "1-1");
  }
  const Club club = rated(file);
  EXPECT_THAT(club.players, ElementsAre(Key("D'Ete, Zoe"), Key("D'Été, Zoë")));
  EXPECT_EQ(club.overall("D'Été, Zoë").games, 3);
}

TEST(Archive, EachVariantHasItsBoardAndAllFeedOverall) {
  const Club club = rated(wins(1, "") + "[GameType \"25\"]\n" + wins(1, ""));
  const auto& boards = club.players.at("Ada");
  EXPECT_NEAR(boards.at("russian").glicko.rating, 1662.3, 0.05);
  EXPECT_NEAR(boards.at("international").glicko.rating, 1662.3, 0.05);
  EXPECT_EQ(boards.at("overall").games, 2);
}

TEST(Archive, WithNoVariantNamedTheMovesMayShowIt) {
  const Club club = rated(game("Ada", "Bo", "1-0") + "1. a3-a4 1-0\n", nullptr);
  EXPECT_THAT(club.players.at("Ada"), ElementsAre(Key("overall"), Key("turkish")));
  EXPECT_THAT(rated(wins(1, ""), nullptr).faults,
              ElementsAre(HasSubstr("No tag names the variant")));
}

std::string played(const std::string& white, const std::string& black, const std::string& moves) {
  return "[White \"" + white + "\"] [Black \"" + black + "\"] " + moves + " 1-0\n";
}

TEST(Archive, TheGamesOfAFileSettleItsVariantTogether) {
  // Each is legal in two variants or more, and only pool checkers has them both.
  const std::string file = played("Ada", "Bo", "1. 11-15 22-18") + played("Bo", "Cy", "") +
                           played("Cy", "Ada", R"([FEN "B:W14,30:B18"] 1. 18x9)") +
                           played("Ada", "Cy", "1. 11-15 11-16");
  const Club club = rated(file, nullptr);
  EXPECT_EQ(club.counts.rated, 4U);
  EXPECT_EQ(club.players, rated(file, &draughts::pool).players);
}

TEST(Archive, AGameThatFitsOnlyOtherVariantsIsNotTakenForTheFiles) {
  const std::string turkish = played("Ada", "Bo", "1. a3-a4");
  const Club club = rated(turkish + played("Cy", "Di", "1. 32-28") + turkish, nullptr);
  EXPECT_THAT(club.players, ElementsAre(Key("Ada"), Key("Bo")));
  EXPECT_THAT(club.faults, ElementsAre(HasSubstr("several: international")));
}

TEST(Archive, AGameWithHouseRulesIsNotRated) {
  const Club club = rated("[HouseRules \"optional_capture\"]" + played("Ada", "Bo", ""));
  EXPECT_EQ(club.counts.with_house_rules, 1U);
  EXPECT_TRUE(club.players.empty());
}

TEST(Order, IsByDateAndThenByTheFile) {
  const std::string first = game("Ada", "Bo", "2-0", "1946.03.09");
  const std::string second = game("Ada", "Bo", "0-2", "1946-11-02");
  const std::string third = game("Ada", "Cy", "2-0", "2 November 1946");
  const std::string undated = game("Bo", "Cy", "2-0");
  const Club club = rated(first + second + third + undated);
  EXPECT_EQ(rated(second + third + undated + first).players, club.players);
  EXPECT_NE(rated(third + second + undated + first).players, club.players);
}

TEST(Order, OneClearDateShowsHowToReadTheDoubtfulOnes) {
  const auto season = [](const std::string& early, const std::string& late) {
    return rated(game("Ada", "Bo", "2-0", late) + game("Ada", "Bo", "0-2", early));
  };
  const Club clean = season("2024.01.13", "2024.02.01");
  EXPECT_EQ(season("13/01/2024", "01/02/2024").players, clean.players);
  EXPECT_EQ(season("01/13/2024", "02/01/2024").players, clean.players);
  EXPECT_FALSE(season("01/13/2024", "02/01/2024").guesses_day_first);
  EXPECT_TRUE(season("01/12/2024", "02/01/2024").guesses_day_first);
  EXPECT_THAT(season("03.07.20", R"(????.??.??)").warnings, ElementsAre(HasSubstr("03.07.20")));
}

// The figures are from Glickman's formulas, worked apart from our code.
TEST(TimeAway, CountsTheDaysBetweenGamesAndNoneAfterTheLast) {
  const Club same_day = rated(wins(2, "1946.01.01"));
  const Club later =
      rated(wins(1, "1946.01.01") + wins(1, "1946.04.11") + game("Cy", "Di", "1-1", "2020.01.01"));
  EXPECT_NEAR(same_day.rating_of("Ada"), 1720.32, 0.01);
  EXPECT_NEAR(later.rating_of("Ada"), 1726.79, 0.01);
  EXPECT_NEAR(later.overall("Ada").glicko.deviation, 274.33, 0.01);
}

TEST(Farming, TheSeventhGameOfADayGainsNothing) {
  const Club five = rated(wins(5, "2024.01.01"));
  const Club six = rated(wins(6, "2024.01.01"));
  const Club seven = rated(wins(6, "2024.01.01") + game("Bo", "Ada", "0-2", "2024.01.01"));
  EXPECT_GT(six.rating_of("Ada"), five.rating_of("Ada"));
  EXPECT_EQ(seven.overall("Ada"), six.overall("Ada"));
  EXPECT_LT(seven.rating_of("Bo"), six.rating_of("Bo"));
}

TEST(Farming, TheNextDayStartsAfresh) {
  EXPECT_EQ(rated(wins(6, "2024.01.01") + wins(6, "2024.01.02")).overall("Ada").games, 12);
}

TEST(Farming, ALongMatchWithNoExactDatesIsNotFarming) {
  EXPECT_EQ(rated(wins(10, "")).overall("Ada").games, 10);
  EXPECT_EQ(rated(wins(10, R"(1946.??.??)")).overall("Ada").games, 10);
}

TEST(Forfeits, AreOfTheVariantOfTheirFile) {
  const std::string tags = "[Variant \"Standard\"][White \"Ada\"][Black \"Bo\"]";
  const Club club = rated(tags + " 1. d1-d4 d8-d5 1-0\n\n" + tags + " 1-0\n", nullptr);
  EXPECT_THAT(club.faults, ElementsAre());
  EXPECT_EQ(club.players.at("Ada").at("dameo").games, 2);
}

}  // namespace
}  // namespace crownhead::archive
