#include <gmock/gmock.h>

#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;

TEST(ChineseCheckers, PerftCountsOnAnyNumberOfThreadsAndFromAnyPosition) {
  const Shell shell;
  EXPECT_EQ(shell.crownhead("perft chinese 5 --json").json().at("nodes"), 2947496);
  EXPECT_EQ(shell.crownhead("perft chinese 5 --threads 3 --json").json().at("nodes"), 2947496);
  EXPECT_EQ(shell.crownhead("perft chinese 3 --fen R:R1-10:B57-65,70 --json").json().at("nodes"),
            0);

  const Answer faulty = shell.crownhead("perft chinese 1 --fen R:R112-121:B1-9");
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.err, HasSubstr("ten pegs"));
  EXPECT_THAT(shell.crownhead("perft shogi 1").err, HasSubstr("dameo, chinese"));
}

TEST(ChineseCheckers, ADuelReportsPegsLeftBehind) {
  const Shell shell;
  const auto greedy = shell.crownhead("duel chinese greedy level=3 --games 20 --json").json();
  EXPECT_GT(greedy.at("losses").as_int64(), 15);
  EXPECT_GT(greedy.at("left_behind").as_int64(), 0);
  EXPECT_EQ(shell.crownhead("duel chinese level=9 greedy").status, 2);
}

TEST(ChineseCheckers, TheSubcommandsForDraughtsSaySo) {
  for (const char* command :
       {"analyse chinese", "bench chinese", "pdn check - --variant chinese"}) {
    const Answer answer = Shell().crownhead(command);
    EXPECT_EQ(answer.status, 2);
    EXPECT_THAT(answer.err, HasSubstr("for draughts"));
  }
}

}  // namespace
}  // namespace crownhead::cli
