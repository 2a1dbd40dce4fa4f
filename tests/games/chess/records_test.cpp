#include <gmock/gmock.h>

#include "games/catalogue/formats.hpp"
#include "games/chess/records/checker.hpp"
#include "games/chess/records/format.hpp"
#include "games/chess/records/writer.hpp"
#include "games/records/reader.hpp"
#include "games/review/annotation.hpp"
#include "tests/games/chess/support.hpp"

namespace crownhead::pgn {
namespace {

using chess::must;
using records::Study;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

// Each game's main line, or else its fault; and then its warnings.
std::vector<std::string> games_in(std::string_view file) {
  std::vector<std::string> games;
  records::Reader reader(format.grammar, file);
  Checker checker;
  while (const records::Record* record = reader.next()) {
    const Replay& replay = checker.check(*record);
    games.push_back(replay.fault ? replay.fault->error.message
                                 : review::main_line_of(checker.study_of(*record)).moves);
    for (const auto& warning : replay.warnings) games.back() += " | " + warning.error.message;
  }
  return games;
}

Study study_in(std::string_view file) {
  records::Reader reader(format.grammar, file);
  Checker checker;
  const records::Record& record = *reader.next();
  checker.check(record);
  return checker.study_of(record);
}

// What we write must read back the same.
std::string rewritten(std::string_view file) {
  std::string text = must(write_study(study_in(file)));
  EXPECT_EQ(must(write_study(study_in(text))), text);
  return text;
}

std::string movetext_of(std::string_view file) {
  std::string text = rewritten(file);
  text = text.substr(text.find("\n\n") + 2);
  text.pop_back();
  std::ranges::replace(text, '\n', ' ');
  return text;
}

TEST(PgnReading, TakesMovesAsProgramsAndPeopleWriteThem) {
  for (const char* file : {
           "1. e4 Nf6 2. Nf3 d5 3. Bb5+ Nbd7 4. O-O dxe4 *",
           "1.e4 Ngf6 2.Ngf3 d5 3.Bb5 Nb8d7 4.0-0 de4",
           "1. e2e4 g8f6 2. g1f3 d7d5 3. f1b5 b8d7 4. e1g1 d5e4 1-0",
           "1. e2–e4 ♞g8–f6 2. ♘f3 d5 3. ♗b5+ ♞bd7 4. 0–0 d5×e4 ½–½",
           "1) e4 nf6\n2) nf3 d5\n3) bb5+ nbd7\n4) o-o d:e4",
           "e4 Nf6 Nf3 d5 Bb5+! Nbd7?! OO dxe4+- 0-1",
           "1. e4 Nf6 2. Nf3N d5 3. Bb5+N Nbd7 N 4. 0 - 0 de 0 - 1",
           "Partie de club\n\n1. e4 Nf6 2. Nf3 d5 3. Bb5+ Nbd7 4. 00 dxe",
           "1. e4 1... Nf6 2. Nf3 2. ... d5 3. Bb5+ 3… Nbd7 4. O-O $1 dxe4 ± ; a note",
       }) {
    EXPECT_THAT(games_in(file), ElementsAre("e4 Nf6 Nf3 d5 Bb5+ Nbd7 O-O dxe4")) << file;
  }
}

TEST(PgnReading, TakesEnPassantAndPromotionInEveryForm) {
  for (const char* capture :
       {"exd6", "exd6e.p.", "exd6 e.p.", "exd6\ne.p.", "exd6 ep", "exd6 e. p."}) {
    for (const char* promotion : {"cxb8=Q", "cxb8Q", "cb8(Q)", "cxb8/Q", "c7b8q", "cxb8♕"}) {
      const std::string file =
          std::string("1. e4 a6 2. e5 d5 3. ") + capture + " e5 4. dxc7 e4 5. " + promotion;
      EXPECT_THAT(games_in(file), ElementsAre("e4 a6 e5 d5 exd6 e5 dxc7 e4 cxb8=Q")) << file;
    }
  }
}

TEST(PgnReading, TellsGamesApartWithNoBlankLines) {
  EXPECT_THAT(games_in("[Event \"a\"]\n{Before.} 1. e4 1-0 [Event \"b\"]\n[Result \"*\"]\n*\n"
                       "[Event \"c\"] 1. d4 d5\n[Event \"d\"]\n[Event \"e\"]\n1. c4 0-1"),
              ElementsAre("e4", "", "d4 d5", "", "c4"));
}

TEST(PgnReading, AFaultNamesItsMoveAndSparesTheNextGame) {
  EXPECT_THAT(
      games_in("1. e4 e5 2. Ke3 *\n\n1. Nf3 d5 2. d3 e5 3. Nd2 *\n\n1. e4 e9 *\n\n1. d4 *"),
      ElementsAre("White's move 2, \"Ke3\": No such king can go to e3.",
                  AllOf(HasSubstr("That fits "), HasSubstr("Nbd2"), HasSubstr("Nfd2")),
                  "\"e9\" is not a move.", "d4"));
}

TEST(PgnReading, NoMoveIsLeftOutInSilence) {
  EXPECT_THAT(games_in("1. d4 d5 2. c4 e6 3. cd ed 4. Nc3 *"),
              ElementsAre("d4 d5 c4 e6 cxd5 exd5 Nc3"));
  EXPECT_THAT(games_in("1. d4 d5 2. cd *"),
              ElementsAre(EndsWith("No pawn can make that capture.")));
  EXPECT_THAT(games_in(R"([FEN "4k3/8/3p4/2P5/3p4/2P5/8/4K3 w"] 1. cd)"),
              ElementsAre(HasSubstr("That fits ")));
  EXPECT_THAT(games_in("1. e4 e5 2. Bb5 Nc6 3. BxN bxB 4. Nf3 *"),
              ElementsAre("\"BxN\" is not a move."));
  EXPECT_THAT(
      games_in("1. e4 e5 3. Bc4 Nc6 7. Nf3"),
      ElementsAre("e4 e5 Bc4 Nc6 Nf3 | White's move 3, \"Bc4\": It should have the number 2."));
  EXPECT_THAT(games_in(R"([FEN "4k3/8/8/8/8/8/8/R3K3 b - - 3 40"] 1. Kd7 2. Ra7 2... Kc6)"),
              ElementsAre("Kd7 Ra7+ Kc6"));
}

TEST(PgnReading, AResultThatTheBoardContradictsGetsAWarning) {
  EXPECT_THAT(games_in("1. f3 e5 2. g4 Qh4# 1-0 1. f3 e5 2. g4 Qh4# 0-1 1. f3 e5 2. g4 Qh4# *"),
              ElementsAre(EndsWith("makes the result 0-1."), "f3 e5 g4 Qh4#", "f3 e5 g4 Qh4#"));
  EXPECT_THAT(games_in(R"([Result "1-0"] [FEN "k7/8/8/1Q6/8/8/8/K7 w"] 1. Qb6)"),
              ElementsAre(EndsWith("makes the result 1/2-1/2.")));
}

TEST(PgnReading, ACommentUnderAResultStaysWithItsGame) {
  EXPECT_EQ(movetext_of("1. e4 *\n{Mine.}\n\n[Event \"b\"] 1. d4 *"), "1. e4 {Mine.} *");
  EXPECT_EQ(movetext_of("1. e4 *\n{Not mine.}\n[Event \"b\"] 1. d4 *"), "1. e4 *");
}

TEST(PgnReading, ANullMoveMayStandOnlyInAVariation) {
  EXPECT_EQ(movetext_of("1. e4 e5 (1... Z0 2. d4 -- 3. c4) 2. Nf3"),
            "1. e4 e5 (1... -- 2. d4 -- 3. c4) 2. Nf3 *");
  EXPECT_THAT(games_in("1. e4 -- 2. d4"), ElementsAre(EndsWith("only in a variation.")));
  EXPECT_THAT(games_in("1. e4 f5 2. Qh5+ g6 (2... --)"),
              ElementsAre(HasSubstr("| In a variation")));

  Study promoted = study_in("1. e4 e5 (1... --)");
  std::swap(promoted.nodes[2].branches, promoted.nodes[3].branches);
  EXPECT_EQ(write_study(promoted).error().code, "illegal_move");
}

TEST(PgnReading, TheVariantComesFromItsTagOrItsCastling) {
  for (const char* tags : {
           R"([FEN "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1"] [Variant "Chess960"])",
           R"([FEN "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1"] [Variant "fischerandom"])",
           R"([FEN "rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1"])",
           R"([FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"])",
       }) {
    EXPECT_EQ(study_in(tags).game, "chess960") << tags;
  }
  EXPECT_THAT(games_in(R"([FEN "r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1"] 1. O-O-O)"),
              ElementsAre(HasSubstr("so they can't castle. | FEN ")));
  EXPECT_EQ(study_in("[Variant \"From Position\"] 1. e4").game, "chess");
  EXPECT_THAT(games_in("[Variant \"Atomic\"] 1. e4"), ElementsAre(HasSubstr("neither chess")));
}

TEST(PgnReading, RightsToCastleThatDoNotFitAreDroppedWithAWarning) {
  EXPECT_THAT(games_in("[FEN \"6k1/8/8/8/8/8/8/R3K3 w KQkq - 0 0\"] 1. O-O-O"),
              ElementsAre(StartsWith("O-O-O | FEN ")));
  EXPECT_THAT(games_in("[FEN \"8/8/8/8/8/8/8/R3K3 w - - 0 1\"] *"),
              ElementsAre(EndsWith("has no king.")));
}

TEST(PgnWriting, AMatchIsInExportForm) {
  const game::Scoresheet sheet{
      .game = "chess",
      .moves = {{"e2e4", 300s}, {"e5", 298'700ms}},
      .players = {{{"Ada \"A\"", 1662}, {"Bo", 1500}}},
      .event = "Rated match",
      .started = Instant(1'707'462'005s),
      .clock = {{300s, 3s}},
      .score = game::Score::second_wins,
      .termination = "timeout",
  };
  EXPECT_EQ(must(write(sheet)), R"([Event "Rated match"]
[Site "?"]
[Date "2024.02.09"]
[Round "?"]
[White "Ada \"A\""]
[Black "Bo"]
[Result "0-1"]
[BlackElo "1500"]
[Termination "time forfeit"]
[TimeControl "300+3"]
[UTCDate "2024.02.09"]
[UTCTime "07:00:05"]
[WhiteElo "1662"]

1. e4 {[%clk 0:05:00]} 1... e5 {[%clk 0:04:58]} 0-1

)");
}

TEST(PgnWriting, ASetPositionHasItsTagsAndItsMoveNumbers) {
  EXPECT_THAT(rewritten("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 3 40\"] 1... Kd7 2. Ra7"),
              EndsWith("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 3 40\"]\n[SetUp \"1\"]\n\n"
                       "40... Kd7 41. Ra7+ *\n"));
  EXPECT_THAT(rewritten("[Variant \"Chess 960\"] 1. e4"),
              AllOf(HasSubstr("[FEN \"rnbqkbnr/"), HasSubstr("[Variant \"Chess960\"]")));
}

TEST(PgnWriting, MarksAreNumbersAndEveryVariationReplacesAMove) {
  EXPECT_EQ(movetext_of("1. e4!? += e5(?) {Hm.}"), "1. e4 $5 $14 e5 {(?) Hm.} *");
  EXPECT_EQ(movetext_of("1. e4N e5 =/∞"), "1. e4 $146 e5 $44 *");
  EXPECT_EQ(movetext_of("1. e4 e5 (2. Nf3 Nc6)"), "1. e4 e5 (1... e5 2. Nf3 Nc6) *");
  EXPECT_EQ(movetext_of("1. e4 e5 (2. Nf3) 2. d4"), "1. e4 e5 2. d4 (2. Nf3) *");
}

TEST(PgnWriting, TagsTakeTheStandardsFormsAndLoseNothing) {
  EXPECT_THAT(rewritten("[date \"17 May 2003\"] [Result \"2-0\"] 1. e4"),
              AllOf(HasSubstr("[Date \"2003.05.17\"]"), EndsWith("1. e4 1-0\n")));
  EXPECT_THAT(rewritten("[Date \"01/02/2024\"] [Result \"+/-\"] 1. e4"),
              AllOf(HasSubstr("[Date \"01/02/2024\"]"), EndsWith("1. e4 {+/-} *\n")));
}

TEST(PgnWriting, ALongCommentIsWrappedAndKeepsItsAuthorsLines) {
  Study study = study_in("1. e4 {[%clk 0:01:00]} e5");
  std::string& comment = study.nodes[1].comment;
  for (int word = 0; word < 60; ++word) comment += word % 7 == 6 ? "50 % {sure} [sic] " : "word ";
  comment += "one\n% two\n\n[three]";
  const std::string text = must(write_study(study));
  EXPECT_EQ(study_in(text).nodes, study.nodes);
  for (std::string_view rest = std::string_view(text).substr(text.find("\n\n")); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    EXPECT_LT(line.size(), 80U);
    EXPECT_NE(line.find_first_of("%["), 0U) << line;
    rest.remove_prefix(line.size() + 1);
  }
}

TEST(Formats, AFilesGamesOutrankItsNameWhichSettlesATie) {
  const records::Formats all = catalogue::formats();
  const auto guess = [&](std::string_view file, std::size_t preferred) {
    return likeliest_format(all, file, *all[preferred]).grammar.name;
  };
  for (const std::size_t preferred : {0, 1}) {
    EXPECT_EQ(guess("1. e2-e4 e7-e5", preferred), "PGN");
    EXPECT_EQ(guess("1. c3-d4 f6-e5", preferred), "PDN");
    EXPECT_EQ(guess("1. 11-15 23-19", preferred), "PDN");
    EXPECT_EQ(guess("[GameType \"20\"] *", preferred), "PDN");
    EXPECT_EQ(guess("[Variant \"Chess960\"] *", preferred), "PGN");
    EXPECT_EQ(guess("[Variant \"Atomic\"] 1. e4 e5 *", preferred), "PGN");
    EXPECT_EQ(guess("W:W18:B1", preferred), "PDN");
    EXPECT_EQ(guess("4k3/8/8/8/8/8/8/8 w", preferred), "PGN");
    EXPECT_EQ(guess("[White \"Ada\"] 1-0", preferred), all[preferred]->grammar.name);
  }
}

}  // namespace
}  // namespace crownhead::pgn
