// Chess on the command line, with Debian's Stockfish and pgn-extract beside it.
#include <sstream>

#include <gmock/gmock.h>

#include "games/chess/records/writer.hpp"
#include "games/chess/rules/notation.hpp"
#include "tests/games/chess/support.hpp"
#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr auto fools_mate = "[White \"Ada\"] [Black \"Bo\"] 1. f3 e5 2. g4 Qh4# 0-1\n";

class AgainstStockfish : public testing::TestWithParam<chess::Variant> {};

TEST_P(AgainstStockfish, PerftAgreesOnTwoThousandRandomPositions) {
#ifdef NDEBUG
  constexpr int depth = 3;
#else
  constexpr int depth = 1;  // the release build goes deeper
#endif
  Random random(20);
  std::vector<chess::Position> positions;
  std::string commands = "setoption name UCI_Chess960 value ";
  commands += GetParam() == chess::Variant::chess960 ? "true\n" : "false\n";
  while (positions.size() < 2000) {
    const chess::Line game = random_game(GetParam(), 200, random);
    chess::Position position = game.start;
    for (std::size_t ply = 0; ply < game.moves.size() && positions.size() < 2000; ++ply) {
      position = play(position, game.moves[ply]);
      if (random.below(position.castling != 0 ? 5 : 20) != 0) continue;
      positions.push_back(position);
      commands +=
          "position fen " + write_fen(position) + "\ngo perft " + std::to_string(depth) + "\n";
    }
  }
  std::istringstream counts(
      Shell().run("/usr/games/stockfish | sed -n 's/Nodes searched://p'", commands).out);
  for (const chess::Position& position : positions) {
    std::uint64_t theirs = 0;
    ASSERT_TRUE(counts >> theirs);
    ASSERT_EQ(perft(position, depth), theirs) << write_fen(position);
  }
}

INSTANTIATE_TEST_SUITE_P(, AgainstStockfish,
                         testing::Values(chess::Variant::standard, chess::Variant::chess960),
                         [](const auto& one) { return std::string(id_of(one.param)); });

void expect_no_complaint(const Shell& shell, const std::string& file, int games) {
  const Answer extracted =
      shell.run("/usr/games/pgn-extract -s --quiet | grep -c '^.Event '", file);
  EXPECT_EQ(extracted.err, "");
  EXPECT_EQ(extracted.out, std::to_string(games) + "\n");
  const Answer checked = shell.crownhead("pgn check - --json", file);
  EXPECT_EQ(checked.err, "");
  EXPECT_EQ(checked.json().at("legal"), games);
}

TEST(PgnExtract, ReadsOurMatchesWithoutAComplaint) {
  Random random(21);
  std::string file;
  for (int number = 0; number < 60; ++number) {
    const auto variant = number % 2 == 0 ? chess::Variant::standard : chess::Variant::chess960;
    const chess::Line game = random_game(variant, 200, random);
    const std::size_t first = number % 3 == 0 ? random.below(game.moves.size()) : 0;
    game::Scoresheet sheet{.game = std::string(id_of(variant)),
                           .players = {{{"A \"\\"}, {"Žé]"}}}};
    chess::History history(game.start);
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
      if (ply == first) sheet.fen = write_fen(history.position());
      if (ply >= first) sheet.moves.push_back({uci_text_of(variant, game.moves[ply]), 61s});
      history.play(game.moves[ply]);
    }
    if (const auto outcome = history.outcome()) sheet.score = game::score_of(outcome->winner);
    file += chess::must(pgn::write(sheet));
  }
  expect_no_complaint(Shell(), file, 60);
}

TEST(PgnExtract, ReadsAReviewOfAnUntidyFileWithoutAComplaint) {
  const Shell shell;
  const Answer reviewed = shell.crownhead("review - --nodes 2000", R"(Club night
{Before {the} game} 1.e4!? e5 (1...c5 2.Nf3 -- 3.d4 ±) 2.Qh5 ♞c6 3.Bc4 Nf6?? (4.Qxf7#) 1-0
[Variant "Chess960"] [FEN "rk5r/pp6/8/8/8/8/PP6/RK5R w HAha - 0 0"] 1. b1h1 0-0-0 ½-½)");
  ASSERT_EQ(reviewed.status, 0) << reviewed.err;
  expect_no_complaint(shell, reviewed.out, 2);
}

TEST(ChessCommands, PerftCountsAndSaysWhyAPositionIsImpossible) {
  const Shell shell;
  EXPECT_EQ(shell.crownhead("perft chess 4 --threads 2 --json").json().at("nodes"), 197281);
  const Answer refused = shell.crownhead("perft chess 1 --fen '4k3/8/8/8/8/8/8/K3R3 w'");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("Black is in check, but is not to move."));
}

TEST(ChessCommands, CheckNamesTheFaultyGameOrTheOtherFormat) {
  const Shell shell;
  const Answer checked = shell.crownhead("pgn check -", std::string(fools_mate) + "1. e4 e4 *");
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(checked.out, "2 games, 1 legal, 4 plies\n");
  EXPECT_THAT(checked.err, HasSubstr("game 2, line 2: Black's move 1, \"e4\""));
  EXPECT_THAT(shell.crownhead("pdn check -", fools_mate).err,
              HasSubstr("try crownhead pgn check"));
  EXPECT_EQ(shell.crownhead("pgn check - --variant english").status, 2);
}

TEST(ChessCommands, RateKeepsEachGameToItsOwnBoard) {
  const Shell shell;
  shell.save("results.PGN",
             "[White \"Ada\"] [Black \"Bo\"] 1-0 [White \"Ada\"] [Black \"Bo\"] [Variant "
             "\"Chess960\"] 0-1");
  const auto bo = shell.crownhead("rate results.PGN --json").json().at("Bo").as_object();
  EXPECT_EQ(bo.size(), 2U);
  EXPECT_LT(bo.at("chess").at("rating").as_double(), 1500);
  EXPECT_GT(bo.at("chess960").at("rating").as_double(), 1500);
}

TEST(ChessCommands, AnalyseFindsAMateAndKnowsAGameThatIsOver) {
  const Shell shell;
  const auto mate = shell
                        .crownhead(
                            "analyse chess960 --depth 4 --option Hash=8 --json --fen "
                            "'2rkr3/2p1p3/8/8/8/8/8/RK6 w Q'")
                        .json();
  EXPECT_EQ(mate.at("move"), "O-O-O#");
  EXPECT_EQ(mate.at("outcome"), "win");
  EXPECT_THAT(shell.crownhead("analyse chess --fen '7k/8/5KQ1/8/8/8/8/8 b'").out,
              HasSubstr("The game is over: a draw"));
}

TEST(ChessCommands, ReviewFindsTheBlunderAndReplacesItsOwnNotes) {
  const Shell shell;
  const auto game =
      shell.crownhead("review - --nodes 5000 --json", fools_mate).json().at("games").at(0);
  EXPECT_EQ(game.at("moves").at(2).at("grade"), "blunder");
  EXPECT_EQ(game.at("moves").at(2).at("allowed_mate"), 1);
  const std::string once(game.at("pgn").as_string());
  EXPECT_THAT(once, AllOf(HasSubstr("[ReviewEngine \"Stockfish"), HasSubstr("g4 $4")));
  EXPECT_EQ(shell.crownhead("review - --nodes 5000", once).out, once);
}

TEST(ChessCommands, AnEngineThatFailsIsNamedAndLosesNoGame) {
  const Shell shell;
  const auto with_engine = [&](const std::string& on_go, const std::string& command) {
    shell.save("mock",
               "#!/bin/sh\nwhile read -r line; do case $line in uci) echo uciok;; "
               "isready) echo readyok;; go*) " +
                   on_go + ";; esac; done\n");
    shell.run("chmod +x mock");
    return shell.crownhead(command + " --engine ./mock", fools_mate);
  };
  EXPECT_THAT(with_engine("echo bestmove a2a3", "analyse chess").out, HasSubstr("White plays a3"));
  EXPECT_THAT(with_engine("echo bestmove a2a5", "analyse chess").err, HasSubstr("is not legal"));
  EXPECT_THAT(with_engine("exit", "analyse chess960").err, HasSubstr("does not play Chess960"));
  EXPECT_THAT(with_engine("exit", "analyse chess --threads 2").err,
              HasSubstr("no option \"Threads\""));
  EXPECT_THAT(with_engine("exit", "analyse chess --lines 2").err, HasSubstr("only one line"));
  EXPECT_EQ(with_engine("exit", "analyse english").status, 2);
  EXPECT_THAT(shell.crownhead("analyse chess --engine ./missing").err, HasSubstr("can't start"));

  const Answer crashed = with_engine("exit 3", "review -");
  EXPECT_EQ(crashed.status, 1);
  EXPECT_THAT(crashed.err, HasSubstr("\"./mock\" failed. It exited with status 3."));
  EXPECT_EQ(crashed.out, fools_mate);
}

}  // namespace
}  // namespace crownhead::cli
