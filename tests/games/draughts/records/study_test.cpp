#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/draughts/records/format.hpp"
#include "games/draughts/records/guess.hpp"
#include "games/draughts/records/study_writer.hpp"
#include "games/records/limits.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using draughts::english;
using testing::HasSubstr;

Study study_in(std::string_view file) {
  Reader reader(grammar, file);
  Checker checker(&english);
  const Record& record = *reader.next();
  checker.check(record);
  return checker.study_of(record);
}

// The moves of a game as we write them, on one line. What we write must read back the same.
std::string rewritten(std::string_view file) {
  std::string text = *write_study(study_in(file));
  EXPECT_EQ(*write_study(study_in(text)), text);
  text = text.substr(text.find("\n\n") + 2);
  text.pop_back();
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string exported(std::string_view file) {
  std::string text = *write_study(study_in(file));
  EXPECT_EQ(*write_study(study_in(text)), text);
  return text;
}

TEST(Study, KeepsNestedVariationsCommentsAndMarks) {
  const std::string game =
      "{Old Fourteenth} 1. 11-15! {best} 1... 23-19 ({Or} 1... 22-18?! 2. 15x22 25x18 "
      "(2... 26x17 $13)) (1... 24-20(?)) {And now} 2. 8-11 *";
  EXPECT_EQ(rewritten(game), game);
}

TEST(Study, SpellsMovesAndMarksInOneWay) {
  EXPECT_EQ(rewritten("11x15 $1 2218 15-22* $5"), "1. 11-15! 22-18 2. 15x22!? $7 *");
}

TEST(Study, AVariationThatGoesOnFromTheLastMoveDoesNotJoinTheGame) {
  EXPECT_EQ(rewritten("1. 11-15 (23-19 8-11)"), "1. 11-15 (1... 23-19 2. 8-11) *");
}

TEST(Study, MovesThatCannotBePlayedBecomeComments) {
  EXPECT_EQ(rewritten("1. 11-15 (9-14 22-18 1-32 5-9) 23-19 (a threat) 2. 4-20 22-17"),
            "1. 11-15 (1. 9-14 22-18 {1-32 5-9}) 1... 23-19 {(a threat) 2. 4-20 22-17} *");
}

TEST(Study, KeepsAPositionThatIsSetUpAmongTheMoves) {
  const std::string game = R"(1. 11-15 /FEN "W:WK32:B1"/ {later} 1... 32-27 2. 1-5 *)";
  EXPECT_EQ(rewritten(game), game);
}

TEST(Study, AnyCommentReadsBack) {
  Study study = study_in("1. 11-15 {[%clk 0:04:58] quick} 23-19");
  EXPECT_EQ(study.nodes[1].commands, "[%clk 0:04:58]");
  EXPECT_EQ(study.nodes[1].comment, "quick");
  study.nodes[1].comment = "a } b {{ c\n\n[Event \"x\"]\n1. 9-13 ; % ) 1-0";
  EXPECT_EQ(study_in(*write_study(study)), study);
}

TEST(Study, KeepsEveryTagAndGivesTheResultOne) {
  const auto text =
      write_study(study_in("[Bianco \"A \\\"B\\\"\"]\n[Opening \"Cross\"]\n11-15 2-0"));
  EXPECT_EQ(
      *text,
      "[Bianco \"A \\\"B\\\"\"]\n[Opening \"Cross\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n"
      "1. 11-15 *\n");
}

TEST(Study, KeepsTheFilesMoveNumbers) {
  for (const std::string game : {"35. 11-15 {see move 35} 35... 22-18 36. 15x22 *",
                                 "1. 11-15 22-18 7. 15x22 *", "20. 11-15 22-18 (1. 23-19 8-11) *",
                                 R"(1. 11-15 /FEN "W:WK32:B1"/ 40... 32-27 41. 1-5 *)"}) {
    EXPECT_EQ(rewritten(game), game);
  }
  for (const std::string number : {"35...", "35. ...", "35…", "35. …"}) {
    EXPECT_EQ(rewritten("[FEN \"W:W30:B3\"] " + number + " 30-26 3-7"), "35... 30-26 36. 3-7 *");
  }
  EXPECT_EQ(rewritten("[FEN \"W:W30:B3\"] 1. 30-26 3-7 2. 26-22"), "1. 30-26 3-7 2. 26-22 *");
  EXPECT_EQ(exported("35) 11-15 22-18\n36) 15x22"),
            "[GameType \"21\"]\n\n35. 11-15 22-18 36. 15x22 *\n");
  EXPECT_EQ(study_in("35. 11-15").nodes[0].ply, 68U);
}

TEST(Study, KeepsTitlesAndLineComments) {
  EXPECT_EQ(exported("Winter league, round 2\n=== ===\n;typed by Bo\n[Round \"2\"]\n% board 1\n"
                     "[Board \"1\"]\n1. 11-15 % the usual\n22-18 0-1 (on time)"),
            "% Winter league, round 2\n% === ===\n% typed by Bo\n% board 1\n"
            "[Round \"2\"]\n[Board \"1\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\n"
            "1. 11-15 {the usual} 1... 22-18 {(on time)} *\n");
}

TEST(Study, KeepsTextThatCannotBeParsedAndAResultThatContradictsTheTag) {
  EXPECT_EQ(rewritten("1. 11-15 22-18 2. 15y22 {hm} 25x18"),
            "1. 11-15 22-18 {2. 15y22 ｛hm｝ 25x18} *");
  EXPECT_EQ(rewritten("[Result \"1-0\"] 1. 11-15 0-1"), "1. 11-15 {0-1} *");
  EXPECT_EQ(rewritten("[Result \"1-0\"] 1. 11-15 2-0"), "1. 11-15 *");
}

TEST(Study, WritesOnlyTheMarksThatTheStandardHas) {
  EXPECT_EQ(rewritten("1. 11-15 ! ? +- 22-18 ! (?) !!! 2. 15x22* = 25x18 ++"),
            "1. 11-15! $2 $18 22-18(?) $1 {!!!} 2. 15x22 $7 $10 25x18 {++} *");
  EXPECT_EQ(rewritten("1. 11-15*"), "1. 11-15 *");
}

TEST(Study, WritesSquaresAsTheGameTypeSays) {
  EXPECT_EQ(exported("[GameType \"23, w, 8, 8, a0, 0\"] 1. c3-d4 f6-e5 2. d4:f6"),
            "[GameType \"23,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 2. d4xf6 *\n");
  EXPECT_EQ(exported("[GameType \"25,W,8,8,N2,0\"] [FEN \"W:Wc3:Bf6\"] 1. c3-d4"),
            "[GameType \"25,W,8,8,N2,0\"]\n[FEN \"W:W22:B11\"]\n\n1. 22-18 *\n");
  EXPECT_EQ(exported("[GameType \"Russian\"] 1. 22-18"), "[GameType \"25\"]\n\n1. c3-d4 *\n");
}

TEST(Study, NamesDameoByItsVariantTag) {
  for (const std::string tag : {"[GameType \"dameo\"]", "[Variant \"DAMEO\"]"}) {
    EXPECT_EQ(exported(tag + " 1. a1d4"), "[Variant \"Dameo\"]\n\n1. a1-d4 *\n");
  }
}

TEST(Study, WritesOnlyTheTagNamesThatTheStandardAllows) {
  EXPECT_EQ(exported("[white \"A\"] [PLYCOUNT \"1\"] [gametype \"21\"] [opening \"Cross\"]"
                     "[Résultat \"1-0\"] [Турнир \"Кубок\"] 1. 11-15"),
            "% Турнир: Кубок\n[White \"A\"]\n[PlyCount \"1\"]\n[GameType \"21\"]\n"
            "[Opening \"Cross\"]\n[Result \"1-0\"]\n\n1. 11-15 *\n");
}

TEST(Study, WritesAResultAsItsGameTypeScoresUnlessThatWouldSayLess) {
  const auto result = [](const std::string& tags, const std::string& value) {
    return study_in(exported("[Result \"" + value + "\"]" + tags)).tags.front().value;
  };
  for (const auto& [one, two] : {std::pair{"1-0", "2-0"}, {"0-1", "0-2"}, {"1/2-1/2", "1-1"}}) {
    EXPECT_EQ(result("[GameType \"20\"]", one), two);
    EXPECT_EQ(result("[GameType \"25\"]", two), one);
  }
  for (const std::string own : {"4-6", "1+ - 1-", "1 1/2 - 1/2", "0-0", "*", "adjourned"}) {
    EXPECT_EQ(result("[GameType \"20\"]", own), own);
  }
  EXPECT_EQ(result("[GameType \"25\"] [ResultFormat \"Delfts\"]", "1-1"), "1-1");
}

TEST(Study, WhatCouldNotBeReadAgainIsNotWritten) {
  Study illegal = study_in("11-15 23-19");
  illegal.nodes[2].move = "9-13";
  EXPECT_EQ(write_study(illegal).error().code, "illegal_move");

  Study looped = study_in("11-15 23-19");
  looped.nodes[1].parent = 2;
  EXPECT_EQ(write_study(looped).error().code, "bad_record");

  Study wordy = study_in("11-15");
  wordy.nodes[1].comment = std::string(max_game_bytes, 'a');
  EXPECT_THAT(write_study(wordy).error().message, HasSubstr("2 MiB"));
}

TEST(Guess, BareFensBecomeGamesOnTheirOwnLines) {
  EXPECT_EQ(positions_as_games(format, "\r\nW:W18:B1\r\nFEN: \"B:W20:BK2\"\r\n"),
            "\n[FEN \"W:W18:B1\"]\n[FEN \"B:W20:BK2\"]\n");
  EXPECT_EQ(positions_as_games(format, "W: Wiersma\n1. 32-28"), std::nullopt);
  EXPECT_EQ(positions_as_games(format, "[FEN \"W:W18:B1\"]"), std::nullopt);
}

TEST(Guess, TheMovesOutrankThePreferenceWhichSettlesATie) {
  EXPECT_EQ(likeliest_variant("1. 32-28 19-23", &english), &draughts::international);
  EXPECT_EQ(likeliest_variant("1. 32-28 19-23", &draughts::frisian), &draughts::frisian);
  EXPECT_EQ(likeliest_variant("[GameType \"20\"] 1. 32-28", &english), nullptr);
}

}  // namespace
}  // namespace crownhead::pdn
