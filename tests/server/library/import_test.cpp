#include <fmt/core.h>

#include "tests/server/library/shelf.hpp"

namespace crownhead::library {
namespace {

using store::code_of;
using testing::ElementsAre;
using testing::IsEmpty;

// Games that differ only in their round.
std::string rounds(int first, int last) {
  std::string text;
  for (int round = first; round <= last; ++round) {
    text += fmt::format("[Round \"{}\"]\n1. 11-15 *\n\n", round);
  }
  return text;
}

TEST_F(Library, AFaultyGameIsNamedAndImportingTwiceAddsNothing) {
  const std::string text = rounds(1, 2) + "[Round \"3\"]\n1. 11-19 *\n\n" + rounds(4, 4);
  const Imported first = import("english", text);
  EXPECT_THAT(first.faulty, ElementsAre(3));
  EXPECT_EQ(std::pair(first.counts.games, first.counts.added), std::pair(4L, 3L));
  const Imported again = import("english", text);
  EXPECT_EQ(std::pair(again.counts.duplicates(), again.id),
            std::pair(3L, std::optional<ImportId>()));
  EXPECT_EQ(read(load_imports).size(), 1);
  EXPECT_EQ(read(load_sizes).at("english"), 3);
}

TEST_F(Library, AGameIsTheSameHoweverItIsSpeltButNotWithAnotherMoveOrPlayer) {
  const std::string tags = "[White \"A\"]\n[Black \"Ré\"]\n[Date \"1921.04.02\"]\n";
  import("chess", tags + "1. e4 e5 2. Nf3 1-0");
  const auto added = [&](const std::string& text) { return import("chess", text).counts.added; };
  EXPECT_EQ(
      added("[Date \"1921-04-02\"][Black \"RE\"][White \"A\"] e2e4 {Good.} e5 (c5) Ngf3! 1-0"), 0);
  EXPECT_EQ(added(tags + "1. e4 e5 2. Nc3 1-0"), 1);
  EXPECT_EQ(added(tags + "1. e4 e5 2. Nf3 0-1"), 1);
  EXPECT_EQ(added(tags + "[UTCTime \"12:00:00\"] 1. e4 e5 2. Nf3 1-0"), 1);
  EXPECT_EQ(added("[White \"B\"]\n[Black \"Ré\"]\n[Date \"1921.04.02\"]\n1. e4 e5 2. Nf3 1-0"), 1);
}

TEST_F(Library, AGameStaysUntilEveryImportThatHasItIsTakenBack) {
  const auto first = import("english", rounds(1, 250)).id;
  const auto second = import("english", rounds(90, 110) + rounds(7, 7) + rounds(251, 260)).id;
  EXPECT_EQ(must(take_back(database, *first, {})), 228);
  EXPECT_EQ(counts_at("english").at("11-15")[0], 32);
  EXPECT_EQ(code_of(take_back(database, *first, {})), "unknown_import");
  EXPECT_EQ(must(take_back(database, *second, {})), 32);
  EXPECT_THAT(counts_at("english"), IsEmpty());
  EXPECT_THAT(read(load_sizes), IsEmpty());
  EXPECT_EQ(
      number("SELECT (SELECT count(*) FROM library_records) + (SELECT count(*) FROM openings)"
             " + (SELECT count(*) FROM segment_pages) + (SELECT count(*) FROM import_runs)"),
      0);
  // An old link must not lead to another game.
  import("english", rounds(1, 1));
  EXPECT_EQ(number("SELECT id FROM library_games"), 261);
}

TEST_F(Library, TwoImportsOfOneFileAtOnceAddEachGameOnce) {
  const std::string text = rounds(1, 1500);
  auto other = std::async(std::launch::async, [&] { return import("english", text); });
  const Imported own = import("english", text);
  EXPECT_EQ(own.counts.added + other.get().counts.added, 1500);
  EXPECT_EQ(counts_at("english").at("11-15")[0], 1500);
}

// Eighteen of these fill a batch, which is written at once.
std::string long_games(int count) {
  std::string text;
  for (int round = 1; round <= count; ++round) {
    text +=
        fmt::format("[Round \"{}\"]\n1. 11-15 {{{}}} *\n\n", round, std::string(1'900'000, 'a'));
  }
  return text;
}

TEST_F(Library, AnImportThatWasCutOffIsLoggedAndCarriedOn) {
  Importing cut_off(database, "english", long_games(20));
  cut_off.read_all();
  const Import unfinished = read(load_imports).at(0);
  EXPECT_EQ(unfinished.state, ImportState::unfinished);
  EXPECT_EQ(counts_at("english").at("11-15")[0], unfinished.counts.added);
  EXPECT_EQ(number("SELECT count(*) FROM moderation_log"), 1);

  const Imported again = import("english", rounds(1, 20));
  EXPECT_EQ(std::pair(again.id, again.counts.added),
            std::pair(std::optional(unfinished.id), 20 - unfinished.counts.added));
  EXPECT_EQ(must(take_back(database, unfinished.id, {})), 20);
  EXPECT_EQ(code_of(cut_off->finish()), "changed_elsewhere");
  EXPECT_THAT(read(load_imports), IsEmpty());
}

TEST_F(Library, AnImportThatAddsNothingKeepsItsGamesIfTheirFirstIsTakenBackMeanwhile) {
  const auto first = import("english", rounds(1, 18)).id;
  Importing second(database, "english", long_games(18));
  second.read_all();
  EXPECT_EQ(must(take_back(database, *first, {})), 0);
  EXPECT_TRUE(must(second->finish()));
  EXPECT_EQ(counts_at("english").at("11-15")[0], 18);
}

TEST_F(Library, LongWorkEndsWhenTheServerStops) {
  const auto id = import("english", rounds(1, 2)).id;
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(code_of(take_back(Database(*store, stop.get_token()), *id, {})), "stopping");
}

TEST_F(Library, IsSearchedByWordsInAnyCaseAndWithoutAccents) {
  import("english",
         "[Event \"U1900 open (1946)\"][Black \"Éa, Bo\"][White \"100% Cy O'Łø\"] 1. 11-15 1-0\n\n"
         "[Event \"Кубок\"][Date \"1950.03.??\"][Black \"Cy\"][White \"Bo\"] 1. 9-13 0-1\n");
  const auto found = [&](Search search) {
    search.limit = 10;
    std::vector<GameId> ids;
    for (const Heading& one : must(read([&](Connection& db) {
                                     return std::optional(find_games(db, search));
                                   }).value())) {
      ids.push_back(one.id);
    }
    return ids;
  };
  EXPECT_THAT(found({.player = "bo, EA"}), ElementsAre(1));
  EXPECT_THAT(found({.player = "cy bo"}), ElementsAre(1, 2));
  EXPECT_THAT(found({.player = "cy", .after = 1}), ElementsAre(2));
  EXPECT_THAT(found({.player = "B. C. D. Bo Cy O’LO"}), ElementsAre(1));
  EXPECT_THAT(found({.player = "%"}), ElementsAre(1));
  EXPECT_THAT(found({.event = "КУБ"}), ElementsAre(2));
  EXPECT_THAT(found({.year = 1946}), ElementsAre(1));
  EXPECT_THAT(found({.year = 1950, .game = "chess"}), IsEmpty());
  const Heading second = read([](Connection& db) { return find_heading(db, 2); }).value();
  EXPECT_THAT(second.players, ElementsAre("Cy", "Bo"));
  EXPECT_EQ(std::pair(second.date, second.score),
            std::pair(std::string("1950.03.??"), Score::second));
}

}  // namespace
}  // namespace crownhead::library
