#include <gmock/gmock.h>

#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;

std::string trf_line(int number, std::string name, const std::string& rounds = "") {
  name.resize(77, ' ');
  return "001    " + std::to_string(number) + "      " + name + rounds + "\n";
}

const std::string after_round_one =
    "012 Club night\n" + trf_line(1, "Ann", "   3 w 1") + trf_line(2, "Bob", "   4 b 1") +
    trf_line(3, "Cy", "   1 b 0") + trf_line(4, "Di", "   2 w 0") + trf_line(5, "Ed", "0000 - Z");

TEST(Pair, PrintsTheNextRoundAsJsonOrAsATable) {
  const Shell shell;
  shell.save("club.trf", after_round_one);
  EXPECT_EQ(shell.crownhead("pair club.trf --json").out, "{\"pairs\":[[2,1],[3,5]],\"bye\":4}\n");
  EXPECT_EQ(shell.crownhead("pair club.trf").out,
            "Club night\n"
            "Round 2\n"
            "Board   No. White     No. Black\n"
            "    1     2 Bob (1)     1 Ann (1)\n"
            "    2     3 Cy (0)      5 Ed (0)\n"
            "  Bye     4 Di (0)\n");
}

TEST(Pair, LeavesOutWhoeverIsExcused) {
  EXPECT_EQ(Shell().crownhead("pair - --json", after_round_one + "XXZ 5").out,
            "{\"pairs\":[[2,1],[3,4]],\"bye\":null}\n");
}

TEST(Pair, ReadsTheEncodingAndTheFirstColourThatItIsGiven) {
  const std::string file = trf_line(1, "\xdf\xed") + trf_line(2, "Bob") + "XXC black1";
  const Answer answer = Shell().crownhead("pair - --encoding windows-1251", file);
  EXPECT_THAT(answer.out, HasSubstr("2 Bob (0)     1 Ян (0)"));
}

TEST(Pair, SaysWhyThereIsNoRound) {
  const Shell shell;
  for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
           {after_round_one + trf_line(6, "Flo", "   7 w 1"),
            "standard input: line 7: In round 1"},
           {after_round_one + "XXR 1", "over after 1 round"},
           {after_round_one + "XXZ 1 2 3 4", "Fewer than two"},
           {after_round_one + "XXZ 2 4 5", "a second meeting"},
           {trf_line(1, "Ann", "   2 w") + trf_line(2, "Bob", "   1 b"), "no result yet"}}) {
    const Answer answer = shell.crownhead("pair - --json", file);
    EXPECT_EQ(answer.status, 1);
    EXPECT_EQ(answer.out, "");
    EXPECT_THAT(answer.err, HasSubstr(cause));
  }
  EXPECT_EQ(shell.crownhead("pair missing.trf").status, 2);
}

TEST(Ballots, AreLinesOfMovesThatAnOrganiserCanPaste) {
  const Shell shell;
  EXPECT_THAT(shell.crownhead("ballots english --count 2 --plies 2").out,
              testing::MatchesRegex("([0-9]+-[0-9]+ [0-9]+-[0-9]+\n){2}"));
  EXPECT_EQ(shell.crownhead("ballots english --plies 4").status, 2);
  EXPECT_THAT(shell.crownhead("ballots chess").err, HasSubstr("for draughts"));
}

}  // namespace
}  // namespace crownhead::cli
