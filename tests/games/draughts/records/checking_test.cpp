// Variants, positions, ambiguous captures, variations, faults and limits.

#include <gmock/gmock.h>

#include "games/records/limits.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Variant, GameTypeOutranksVariantWhichOutranksTheFallback) {
  EXPECT_EQ(game_in(R"([Variant "Russian"] [GameType "20"])").variant, "international");
  EXPECT_EQ(game_in(R"([Variant "Russian"] [GameType ""])").variant, "russian");
  EXPECT_EQ(game_in(R"([Event "?"])").variant, "english");
}

TEST(Variant, IsNamedInManyWays) {
  for (const auto& [tag, variant] :
       {std::pair{R"([gametype "20, W, 10, 10, N2, 0"])", "international"},
        {R"([GameType "28"])", "spanish"},
        {R"([GameType "98"])", "antidraughts"},
        {R"([GameType "Frisian"])", "frisian"},
        {R"([Variant "American checkers"])", "english"},
        {R"([Variant "CZECH DRAUGHTS"])", "czech"},
        {R"([Variant "Antidraughts"])", "antidraughts"}}) {
    EXPECT_EQ(game_in(tag, nullptr).variant, variant) << tag;
  }
}

TEST(Variant, PoolInLettersStartsWithWhite) {
  EXPECT_THAT(lines_in(R"([GameType "23,W,8,8,A0,0"] 1. c3-d4)"), ElementsAre("22-18"));
  EXPECT_THAT(lines_in(R"([GameType "23,B,8,8,N1,0"] 1. 11-15)"), ElementsAre("11-15"));
}

TEST(Variant, AGameThatWeDoNotPlayIsNotMistakenForTheFallback) {
  EXPECT_THAT(game_in("\n[GameType \"41\"]").fault, StartsWith("2: GameType \"41\" is not"));
  EXPECT_THAT(game_in(R"([GameType "20,W,8,8,N2,0"])").fault, HasSubstr("10 by 10"));
  EXPECT_THAT(game_in(R"([Variant "Lasca"])").warnings, ElementsAre(HasSubstr("Lasca")));
}

TEST(Variant, ARareOneIsInferredOnlyIfNoOtherFits) {
  EXPECT_EQ(game_in(R"([FEN "W:W33:B23"] 1. 33x13)", nullptr).variant, "frisian");
  EXPECT_EQ(game_in("1. 48-43 5-10", nullptr).variant, "frysk");
  EXPECT_EQ(game_in("1. a1-d4", nullptr).variant, "dameo");
}

TEST(Variant, AGameThatIsCutOffBeforeItsMovesSaysNothingOfTheFile) {
  const std::string named = "[Event \"A\"] [GameType \"20\"] 1. 32-28 *\n";
  EXPECT_EQ(likeliest_variant(named + "[Event \"B\"] [GameTy", nullptr), nullptr);
  EXPECT_EQ(likeliest_variant(named + "[Event \"B\"] 1. a3-a4", nullptr), &draughts::turkish);
  EXPECT_EQ(likeliest_variant("[Event \"B\"]", &draughts::pool), &draughts::pool);
}

TEST(Variant, UnnamedIsTheOnlyOneInWhichTheGameIsLegal) {
  EXPECT_EQ(game_in("1. a3-a4 h6-h5", nullptr).variant, "turkish");
  EXPECT_THAT(game_in("1. 11-15 22-18", nullptr).fault, HasSubstr("english, pool and spanish"));
  EXPECT_THAT(game_in("1. a3-a4 h6-h5\n2. a4-a3", nullptr).fault,
              AllOf(StartsWith("2: "), HasSubstr("legal in none"), HasSubstr("turkish")));
}

TEST(Positions, AreReadAsFilesSpellThem) {
  for (const char* fen : {"W:W31,32,33:B1,K2", "W:BK2,1:W31-33.", "w:w31–33:b1, k2:H0:F1"}) {
    EXPECT_EQ(game_in("[fen \"" + std::string(fen) + "\"]", &international).start,
              "W:W31,32,33:B1,K2");
  }
  EXPECT_THAT(lines_in(R"([FEN "B:W50:B"] 2-0)", &international), ElementsAre(""));
  EXPECT_THAT(lines_in(R"([FEN ""] 1. 11-15)"), ElementsAre("11-15"));
}

TEST(Positions, AnUnknownTurnGoesToWhoeverMovesFirst) {
  EXPECT_THAT(lines_in(R"([FEN "?:W30:B3"] 30-26 * [FEN "?:W30:B3"] 3-7 *)"),
              ElementsAre("30-26", "3-7"));
}

TEST(Positions, AnImpossibleOneIsNamedWithItsLine) {
  EXPECT_THAT(game_in("[Round \"1\"]\n[FEN \"W:W20,20:B1\"]").fault,
              AllOf(StartsWith("2: FEN"), HasSubstr("20 is listed twice")));
}

TEST(Positions, ASetupChangesTheBoardInMidGame) {
  EXPECT_THAT(lines_in(R"(1. 11-15 /FEN "B:W30:BK1"/ 1-6 30-26 *)"),
              ElementsAre("11-15 1-6 30-26"));
}

const std::string two_routes = "[FEN \"W:WK4:B13,20,32,37\"]\n";

TEST(ShortCaptures, LaterMovesSettleWhichWasMeant) {
  const Game left = game_in(two_routes + "1. 4x15 37-41", &international);
  const Game right = game_in(two_routes + "1. 4x15 32-37", &international);
  EXPECT_EQ(left.moves, "4x27x38x15 37-41");
  EXPECT_EQ(right.moves, "4x31x42x15 32-37");
  EXPECT_THAT(right.warnings, IsEmpty());
}

TEST(ShortCaptures, OneThatIsNeverSettledIsLegalWithAWarning) {
  const Game game = game_in(two_routes + "1. 4x15 2-0", &international);
  EXPECT_EQ(game.fault, "");
  EXPECT_THAT(game.warnings, ElementsAre(AllOf(StartsWith("2: White's move 1"),
                                               HasSubstr("4x27x38x15"), HasSubstr("4x31x42x15"))));
}

TEST(ShortCaptures, AMoveThatFitsNoReadingIsTheFault) {
  EXPECT_THAT(game_in(two_routes + "1. 4x15\n20-25", &international).fault,
              StartsWith("3: Black's move 1, \"20-25\""));
}

TEST(ShortCaptures, ManyInOneGameDoNotMultiply) {
  const std::string round = "/FEN \"W:WK4:B13,20,32,37\"/ 4x15 ";
  EXPECT_EQ(game_in(repeated(round, 200) + "32-37 *", &international).fault, "");
}

TEST(ShortCaptures, OneWithDozensOfReadingsListsOnlyAFew) {
  const Game game =
      game_in(R"([FEN "W:WKe4:Ba6,b6,c6,d6,d7,e3,e6,f2,f4,f5,f6,f7,f8,g5,h2"] e4xh1)", &turkish);
  EXPECT_EQ(game.fault, "");
  EXPECT_THAT(game.warnings, ElementsAre(HasSubstr(" more")));
}

TEST(Variations, ReplaceTheMoveBeforeThemAndMayNest) {
  const Game game = game_in("1. 11-15 (1. 9-13 22-18 (21-17) (24-20 1-0)) (1. 12-16) 23-19 *");
  EXPECT_EQ(game.moves, "11-15 23-19");
  EXPECT_EQ(game.variations, "9-13 22-18 21-17 24-20 12-16");
  EXPECT_THAT(game.warnings, IsEmpty());
}

TEST(Variations, MayGoOnFromTheMoveBeforeThem) {
  const Game game = game_in("1. 11-15 (22-18 15x22) 23-19 *");
  EXPECT_EQ(game.variations, "22-18 15x22");
  EXPECT_THAT(game.warnings, IsEmpty());
}

TEST(Variations, FollowTheReadingThatTheMainLineSettles) {
  const Game game = game_in(two_routes + "1. 4x15 32-37 (32-38 15x42)", &international);
  EXPECT_EQ(game.variations, "32-38 15x42");
}

TEST(Variations, AnIllegalMoveInOneIsAWarning) {
  const Game game = game_in("1. 11-15 23-19\n(22-18 2. 9-13) (see game 12) 2. 8-11 *");
  EXPECT_EQ(game.fault, "");
  EXPECT_EQ(game.moves, "11-15 23-19 8-11");
  EXPECT_THAT(game.warnings,
              testing::Contains(StartsWith("2: In a variation: Black's move 2, \"9-13\"")));
}

// The fault of a game that stands between two good ones, which must both be found.
std::string fault_between_good_games(const std::string& faulty) {
  const std::string good = "[Event \"good\"] 1. 11-15 {fine} 22-18 *\n";
  const auto games = games_in(good + "[Event \"bad\"]\n" + faulty + "\n" + good);
  EXPECT_THAT(games, ElementsAre(game_in(good), testing::_, game_in(good)));
  return games.at(1).fault;
}

TEST(Faults, NameTheirLineAndCauseAndHideNoOtherGame) {
  for (const auto& [text, fault] : {
           std::pair{"1. 11-15\n18-14 2. 9-13 *",
                     "4: White's move 1, \"18-14\": There is no piece"},
           {"30. 11-15 22-18 15x22\n25-45 *", "4: White's move 31, \"25-45\""},
           {"1. 11-15 2z-18 *", "3: \"2z-18\" is not a move"},
           {"1. 11-15 22-", "3: \"22-\" is not a move"},
           {"1. 11 15 22 18 *", "3: \"11\" is not a move"},
           {"1. e4 e5 2. Nf3 *", "3: \"e4\" is not a move"},
           {"1. 11-15 {oops\n22-18 *", "3: A comment is never closed"},
           {"1. 11-15 (9-13\n22-18 *", "3: A variation is never closed"},
           {"1. 11-15 (9-13", "3: A variation is never closed"},
           {"1. 11-15 ) 22-18 *", "3: A \")\" closes no variation"},
           {"[Hall\n\"The Cro\n1. 11-15 *", "3: The tag \"Hall\" does not end"},
           {"[Site \"The Cro\n1. 11-15 *", "3: The tag \"Site\" does not end"},
       }) {
    EXPECT_THAT(fault_between_good_games(text), StartsWith(fault));
  }
}

TEST(Faults, AStrayMoveAfterAResultIsAGameOfItsOwn) {
  EXPECT_THAT(lines_in("[Round \"1\"] 1. 11-15 1-0\n\n25x18 1-0\n"),
              ElementsAre("11-15", "faulty"));
}

TEST(Faults, ARecordMayPlayOnPastADraw) {
  EXPECT_EQ(game_in("[FEN \"B:WK32:BK1\"]" + repeated(" 1-5 32-28 5-1 28-32", 30)).fault, "");
}

TEST(Limits, VariationsNestOnlySoDeep) {
  const auto nested = [](std::size_t depth) {
    return "11-15 " + repeated("(9-13 ", depth) + repeated(")", depth) + " *";
  };
  EXPECT_EQ(fault_between_good_games(nested(max_variation_depth)), "");
  EXPECT_THAT(fault_between_good_games(nested(max_variation_depth + 1)),
              HasSubstr("deeper than the limit of 200"));
}

TEST(Limits, AGameHasOnlySoManyParts) {
  EXPECT_EQ(fault_between_good_games(repeated("! ", max_game_items - 1) + "*"), "");
  EXPECT_THAT(fault_between_good_games(repeated("! ", max_game_items) + "*"),
              HasSubstr("than the limit of 100000"));
}

TEST(Limits, AGameIsOnlySoLong) {
  const auto commented = [](std::size_t bytes) { return "{" + std::string(bytes, 'a') + "} *"; };
  EXPECT_EQ(fault_between_good_games(commented(max_game_bytes - 100)), "");
  for (const std::size_t bytes : {max_game_bytes, 3 * max_game_bytes}) {
    EXPECT_THAT(fault_between_good_games(commented(bytes)), HasSubstr("the limit of 2 MiB"));
  }
}

TEST(Limits, AShortCaptureStaysUnsettledOnlySoLong) {
  const auto shuffling = [](std::size_t plies) {
    const std::string file =
        R"([FEN "W:WK4:BK1,13,20,32,37"] 4x15)" + repeated(" 1-6 15-4 6-1 4-15", plies / 4);
    Reader reader(grammar, file);
    const auto fault = Checker(&international).check(*reader.next()).fault;
    return fault ? fault->error.message : "";
  };
  EXPECT_EQ(shuffling(1000), "");
  EXPECT_THAT(shuffling(max_steps / 2), HasSubstr("more positions open than the limit"));
}

TEST(Limits, AGameHasOnlySoManyWarnings) {
  EXPECT_EQ(game_in("11-15" + repeated(" (1-2)", 2 * max_warnings)).warnings.size(), max_warnings);
}

TEST(Limits, ATagIsOnlySoLong) {
  const auto tag = [](std::size_t bytes) {
    return "[Site \"" + std::string(bytes, 'a') + "\"] *";
  };
  EXPECT_EQ(fault_between_good_games(tag(max_tag_bytes - 9)), "");
  EXPECT_THAT(fault_between_good_games(tag(max_tag_bytes - 8)), HasSubstr("within 16 KiB"));
}

}  // namespace
}  // namespace crownhead::pdn
