// The games are made up, in the forms that PlayStrategy and lidraughts write.
#include <gmock/gmock.h>

#include "games/draughts/records/study_writer.hpp"
#include "games/records/particulars.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string on_playstrategy(const std::string& variant, const std::string& rest) {
  return R"([P1 "Ada"] [P2 "Bo"] [P1Elo "1600"] [Variant ")" + variant + "\"]\n" + rest;
}

// Its main line, or all that is said against it.
std::string read_from_playstrategy(const std::string& variant, const std::string& rest) {
  const Game game = game_in(on_playstrategy(variant, rest), nullptr);
  EXPECT_THAT(game.warnings, IsEmpty());
  return game.fault.empty() ? game.moves : game.fault;
}

std::string in_standard_form(std::string_view file) {
  Reader reader(grammar, file);
  Checker checker;
  const Record& record = *reader.next();
  checker.check(record);
  return *write_study(checker.study_of(record));
}

TEST(OtherSites, EveryNameOfAVariantIsRead) {
  for (const auto& [name, id] : {std::pair{"International", "international"},
                                 {"Standard", "international"},
                                 {"From Position", "international"},
                                 {"Antidraughts", "antidraughts"},
                                 {"BRKTHRU", "breakthrough"},
                                 {"Breakthrough", "breakthrough"},
                                 {"Frisian", "frisian"},
                                 {"Frysk!", "frysk"},
                                 {"Russian", "russian"},
                                 {"Brazilian", "brazilian"},
                                 {"Pool", "pool"},
                                 {"Spanish", "spanish"},
                                 {"Portuguese", "spanish"},
                                 {"American/English", "english"},
                                 {"Dameo", "dameo"}}) {
    const Game game = game_in(on_playstrategy(name, "*"), nullptr);
    EXPECT_EQ(game.variant, id) << name;
    EXPECT_THAT(game.warnings, IsEmpty()) << name;
  }
}

TEST(OtherSites, TheNumbersOfLidraughtsAreRead) {
  EXPECT_EQ(game_in(R"([GameType "96"])").variant, "breakthrough");
  EXPECT_EQ(game_in(R"([GameType "97"] [FEN "W:W46,47,48,49,50:B1,2,3,4,5"])").variant, "frysk");
  EXPECT_EQ(in_standard_form(R"([GameType "99"] [FEN "B:W32:B19:H0:F1"] 1... 19-23 0-2)"),
            "[GameType \"20\"]\n[Result \"0-2\"]\n[FEN \"B:W32:B19\"]\n\n1... 19-23 *\n");
}

TEST(OtherSites, StandardIsInternationalOnlyIfNothingSaysOtherwise) {
  EXPECT_EQ(game_in(R"([Variant "Standard"] 1. 11-15)", &draughts::english).variant, "english");
  EXPECT_EQ(game_in(R"([Variant "Standard"] 1. a3-a4)", nullptr).variant, "turkish");
}

TEST(OtherSites, TheFirstPlayerIsAtTheBottomWithADarkCornerOnTheLeft) {
  EXPECT_EQ(read_from_playstrategy("American/English", "1. e3-d4 d6-c5"), "10-15 23-19");
  EXPECT_EQ(read_from_playstrategy("Pool", "1. e3-d4 d6-c5"), "10-15 23-19");
  EXPECT_EQ(read_from_playstrategy("Spanish", "1. c3-d4 f6-e5"), "10-14 23-19");
  EXPECT_EQ(read_from_playstrategy("Russian", "1. e3-d4 d6-c5"), "e3-d4 d6-c5");
  EXPECT_EQ(game_in(R"([Variant "American/English"] 1. e3-d4)", nullptr).moves, "10-15");
}

TEST(OtherSites, ASetPositionIsTurnedToo) {
  const auto start = [](const std::string& variant) {
    return game_in(on_playstrategy(variant, R"([FEN "B:WKa1,e3:Bb8"] 1... b8-a7)")).start;
  };
  EXPECT_EQ(start("American/English"), "W:W32:BK4,10");
  EXPECT_EQ(start("Spanish"), "B:WK1,11:B29");
}

TEST(OtherSites, ARecordFromTheVariantsOwnSideStaysAsItIs) {
  EXPECT_EQ(read_from_playstrategy("American/English", "1. 10-15 23-19"), "10-15 23-19");
  EXPECT_EQ(read_from_playstrategy("American/English", "1. d6-e5 e3-f4"), "10-15 23-19");
  EXPECT_EQ(read_from_playstrategy("Spanish", "1. f3-e4"), "10-14");
  EXPECT_THAT(game_in("1. e3-d4").fault, HasSubstr("Black's move 1"));
}

TEST(OtherSites, TheHopsOfACaptureAreOneMove) {
  EXPECT_EQ(read_from_playstrategy("American/English",
                                   "1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. d4-e5 f6xd4 4. d4xb2 a1xc3"),
            "11-15 23-19 8-11 27-23 15-18 22x15x8 4x11");
  EXPECT_EQ(game_in("11-15 23-19 8-11 27-23 15-18 22x15 15x8 4x11").moves,
            "11-15 23-19 8-11 27-23 15-18 22x15x8 4x11");
}

TEST(OtherSites, AFirstHopIsNotMistakenForTheRoundThatEndsOnItsSquare) {
  const Game game = game_in(on_playstrategy(
      "American/English",
      R"([FEN "W:WKa1:Bb2,d4,f4,f2,d2,h6"] 1. a1xc3 c3xe5 2. e5xg3 g3xe1 3. e1xc3 h6-g5)"));
  EXPECT_EQ(game.fault, "");
  EXPECT_THAT(game.moves, testing::MatchesRegex("4x11x[0-9x]+x11 21-17"));
}

TEST(OtherSites, HopsMustStillMakeALegalMove) {
  const std::string opening = "1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. d4-e5 ";
  for (const std::string rest : {"f6xd4 4. a1-b2", "f6xd4 4. d4xf2", "f6xd4"}) {
    EXPECT_THAT(read_from_playstrategy("American/English", opening + rest),
                HasSubstr("White's move 3, \"f6xd4\""));
  }
  EXPECT_THAT(read_from_playstrategy("American/English", "1. c3-d4 d4-e5"),
              HasSubstr("White's move 1, \"d4-e5\""));
}

TEST(OtherSites, DameoHasCommasBetweenHopsAndMarksACrowning) {
  EXPECT_EQ(read_from_playstrategy("Dameo",
                                   "[FEN \"W:Wa3:Ba4,b5,h7:H0:F1\"]\n"
                                   "1. a3a5,a5c5 h7h6 2. c5c6 h6h5 3. c6c7 h5h4 4. c7c8K 1-0"),
            "a3xa5xc5 h7-h6 c5-c6 h6-h5 c6-c7 h5-h4 c7-c8");
}

TEST(OtherSites, P1IsWhoeverMovesFirst) {
  const std::string file = on_playstrategy("Pool", "") + R"([P1 "Cy"] [P2 "Di"])";
  Reader reader(grammar, file);
  const Record& record = *reader.next();
  EXPECT_THAT(players_of(record, game::Side::black), ElementsAre("Ada", "Bo"));
  EXPECT_THAT(players_of(record, game::Side::white), ElementsAre("Ada", "Bo"));
  EXPECT_THAT(players_of(*reader.next(), game::Side::white), ElementsAre("Cy", "Di"));
}

TEST(OtherSites, AnExportIsWrittenAgainAsStandardPdn) {
  const std::string text = in_standard_form(on_playstrategy(
      "American/English",
      "1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. d4-e5 f6xd4 {a} 4. d4xb2 {b} a1xc3 (4... c1-d2) "
      "5. b6-a5 (5. h6-g5) 0-1"));
  EXPECT_EQ(
      text,
      "[Black \"Ada\"]\n[White \"Bo\"]\n[BlackElo \"1600\"]\n[Variant \"American/English\"]\n"
      "[Result \"0-1\"]\n[GameType \"21\"]\n\n"
      "1. 11-15 23-19 2. 8-11 27-23 3. 15-18 22x8 {a b} 4. 4x11 {(4... c1-d2)}\n"
      "4... 24-20 (4... 21-17) *\n");
  EXPECT_EQ(in_standard_form(text), text);
}

TEST(OtherSites, AWrongReplyIsNotTakenForAHop) {
  Reader reader(grammar, R"([GameType "21"] 1. 11-15 22-18 2. 15x22 22x18 *)");
  Checker checker;
  const auto& fault = checker.check(*reader.next()).fault;
  EXPECT_THAT(fault ? fault->error.message : "", testing::StartsWith("White's move 2, \"22x18\""));
}

}  // namespace
}  // namespace crownhead::pdn
