#include <gmock/gmock.h>

#include "tests/cli/shell.hpp"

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
  EXPECT_EQ(shell.crownhead("analyse chess").status, 2);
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

}  // namespace
}  // namespace crownhead::cli
