#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;

TEST(Analyse, GivesAMoveAndItsLineButNoOutcomeAtTheStart) {
  const auto answer = Shell().crownhead("analyse russian --depth 5 --json").json().as_object();
  EXPECT_EQ(answer.at("depth"), 5);
  EXPECT_EQ(answer.at("move"), answer.at("line").at(0));
  EXPECT_LT(std::abs(answer.at("score").as_int64()), 50);
  EXPECT_GT(answer.at("nodes").as_int64(), 0);
  EXPECT_FALSE(answer.contains("outcome"));
}

TEST(Analyse, StopsLongBeforeItsTimeOnceAWinIsProven) {
  const auto answer =
      Shell().crownhead("analyse english --fen B:W18:B14 --time-ms 3600000 --threads 2 --json");
  EXPECT_EQ(answer.json().at("move"), "14x23");
  EXPECT_EQ(answer.json().at("outcome"), "win");
}

TEST(Analyse, HasNoMoveInAFinishedGame) {
  const Shell shell;
  EXPECT_TRUE(shell.crownhead("analyse english --fen W:W:B1 --json").json().at("move").is_null());
  EXPECT_THAT(shell.crownhead("analyse english --fen W:W:B1").out, HasSubstr("a loss for White"));
}

TEST(Analyse, TellsAFaultyPositionFromWrongUsage) {
  const Shell shell;
  const Answer faulty = shell.crownhead("analyse english --fen W:W33:B1 --json");
  EXPECT_EQ(faulty.status, 1);
  EXPECT_EQ(faulty.out, "");
  EXPECT_THAT(faulty.err, HasSubstr("33"));
  EXPECT_EQ(shell.crownhead("analyse shogi").status, 2);
  EXPECT_EQ(shell.crownhead("analyse english --depth 0").status, 2);
}

TEST(EngineCommand, EndsItsSearchAndQuitsWhenTheInputCloses) {
  const Answer answer = Shell().crownhead("engine", "hub\ninit\nlevel infinite\ngo analyze");
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out, HasSubstr("wait\nready\n"));
  EXPECT_THAT(answer.out, HasSubstr("\ndone move="));
}

TEST(Duel, ReportsALeadWithErrorBars) {
  const Shell shell;
  const auto answer = shell.crownhead("duel english level=3 level=2 --games 40 --json").json();
  EXPECT_EQ(answer.at("games"), 40);
  EXPECT_LT(answer.at("elo_low").as_double(), answer.at("elo").as_double());
  EXPECT_GT(answer.at("elo_high").as_double(), answer.at("elo").as_double());
  EXPECT_EQ(shell.crownhead("duel english level=3 level=2 --games 3").status, 2);
}

const std::string own_engine = "hub:'" CROWNHEAD_PROGRAM "' engine";

// Through the protocol the engine must know all that it knows inside the runner.
TEST(Duel, OurEnginePlaysTheSameGamesOverHubInEveryVariant) {
  const Shell shell;
  for (const std::string game : {"english", "international", "russian", "brazilian", "pool",
                                 "italian", "spanish", "czech", "turkish", "frisian", "canadian",
                                 "antidraughts", "frysk", "breakthrough", "thai", "dameo"}) {
    const auto duel = [&](const std::string& player) {
      auto answer =
          shell.crownhead("duel " + game + " \"" + player + "\" level=2 --games 2 --json").json();
      return boost::json::array{answer.at("pairs"), answer.at("endings"),
                                answer.at("first").at("moves"), answer.at("second").at("moves")};
    };
    EXPECT_EQ(duel(own_engine + ",nodes=100,param.table-mb=1,param.endgames=off"),
              duel("nodes=100,table-mb=1"))
        << game;
  }
}

TEST(Duel, ASequentialTestGivesItsVerdict) {
  const Shell shell;
  const std::string duel = "duel english level=1 level=3 --sprt -50,100 ";
  const auto test = shell.crownhead(duel + "--json").json().at("sprt");
  EXPECT_EQ(test.at("verdict"), "H0");
  EXPECT_LE(test.at("llr").as_double(), test.at("lower").as_double());

  const Answer capped = shell.crownhead(duel + "--games 2 --progress");
  EXPECT_THAT(capped.out, HasSubstr("(-2.94, 2.94), undecided"));
  EXPECT_THAT(capped.err, testing::StartsWith("2 games"));
  EXPECT_EQ(shell.crownhead("duel english level=1 level=1 --sprt 5,0").status, 2);
}

TEST(Duel, TakesOpeningsAndSavesItsGames) {
  const Shell shell;
  shell.save("starts", "W:WK32,K31,K30:BK1\nB:WK32,K31,K30:BK1\n");
  const std::string duel = "duel english depth=2 depth=1 --openings starts ";
  const auto answer = shell.crownhead(duel + "--adjudicate-win 2,100 --pdn out --json").json();
  EXPECT_EQ(answer.at("endings").at("adjudication"), 4);
  EXPECT_EQ(answer.at("wins"), 2);
  EXPECT_EQ(shell.crownhead("pdn check out").out, "4 games, 4 legal, 16 plies\n");
  EXPECT_THAT(shell.crownhead(duel + "--games 6").err, HasSubstr("for 4 games, not 6"));
  EXPECT_EQ(shell.crownhead(duel + "--pdn /dev/full").status, 1);
}

TEST(Duel, AnEngineDoesNotOutliveAKilledRunner) {
  const Shell shell;
  const Answer answer = shell.crownhead("duel international level=1 \"hub:sh '" TEST_FOLDER
                                        "/../duel/mock_engine.sh' parricide,depth=1\"");
  const auto is_running = [id = std::stoi(answer.err)] {
    std::string state = "Z";
    std::string word;
    std::ifstream("/proc/" + std::to_string(id) + "/stat") >> word >> word >> state;
    return state != "Z";
  };
  for (int wait = 0; wait < 500 && is_running(); ++wait) usleep(10'000);
  EXPECT_FALSE(is_running());
}

}  // namespace
}  // namespace crownhead::cli
