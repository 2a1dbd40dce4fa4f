// `crownhead puzzles mine` and `verify`, as an operator runs them.
#include <gmock/gmock.h>

#include "tests/programs/cli/shell.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::cli {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

constexpr auto haarlem_game = "1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *\n";
constexpr auto haarlem_puzzle =
    "international\tB:W[^\n]*\t23-29 34x23 17-22 28x17 19x26\t[0-9]+\tshot\n";
constexpr auto sound_puzzle =
    "english\tW:W24,26,27,29,30,31,32:B1,2,6,8,12,15,16\t24-19 15x24 27x4\t700\n";
constexpr auto unsound_puzzle = "english\tW:W24,26,27,29,30,31,32:B1,2,6,8,12,15,16\t29-25\t700\n";

TEST(PuzzlesMine, FindsEachPuzzleOfAFileOnce) {
  const Shell shell;
  shell.save("club.pdn", std::string(haarlem_game) + "1. 32-28 19-23 *\n" + haarlem_game);
  const Answer mined = shell.crownhead("puzzles mine club.pdn --variant international");
  EXPECT_EQ(mined.status, 0);
  EXPECT_THAT(mined.out, MatchesRegex(haarlem_puzzle));
  EXPECT_EQ(mined.err, "1 puzzle from 3 games\n");

  shell.save("known.tsv", mined.out);
  EXPECT_EQ(shell.crownhead("puzzles mine club.pdn --variant international --known known.tsv").err,
            "0 puzzles from 3 games\n");
}

TEST(PuzzlesMine, FindsTheScholarsMateThroughStockfish) {
  const Answer mined = Shell().crownhead("puzzles mine - --variant chess",
                                         "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n");
  EXPECT_THAT(mined.out, MatchesRegex("chess\t[^\t]*\tQxf7#\t[0-9]+\tmate\n"));
}

TEST(PuzzlesMine, ReportsAFaultyGameAndGoesOn) {
  const Answer mined = Shell().crownhead("puzzles mine - --variant international",
                                         std::string("1. 32-28 1-50 *\n") + haarlem_game);
  EXPECT_EQ(mined.status, 1);
  EXPECT_THAT(mined.out, MatchesRegex(haarlem_puzzle));
  EXPECT_THAT(mined.err, HasSubstr("game 1, line 1"));
}

TEST(PuzzlesMine, TakesOnlyTheFinishedPublicGamesOfARunningSite) {
  store::Site site(store::Dialect::sqlite);
  site.game = "international";
  const auto play = [&](bool is_public) {
    store::Table table = site.table_for(site.guest(), site.guest());
    std::vector appends{site.opening(table, is_public)};
    Seat seat{0};
    for (const char* move : {"32-28", "18-23", "37-32"}) {
      appends.push_back(site.next(table, store::moved(seat, move)));
      seat = opponent_of(seat);
    }
    store::must(site.commit(appends));
    return table;
  };
  const auto mine = [&] { return Shell().crownhead("puzzles mine --data " + site.folder.path); };

  store::Table among_friends = play(false);
  store::must(site.commit({site.ending(among_friends, Seat{1})}));
  store::Table in_public = play(true);
  EXPECT_EQ(mine().err, "0 puzzles from 0 games\n");
  store::must(site.commit({site.ending(in_public, Seat{1})}));
  EXPECT_THAT(mine().out, MatchesRegex(haarlem_puzzle));
}

TEST(PuzzlesMine, PlaysTheSameGamesForTheSameSeed) {
  const Shell shell;
  const std::string command =
      "puzzles mine --self-play russian --levels 2 3 --nodes 20000 --count 1";
  const Answer first = shell.crownhead(command + " --seed 7");
  EXPECT_THAT(first.out, MatchesRegex("russian\t[^\n]*\n"));
  EXPECT_EQ(shell.crownhead(command + " --seed 7").out, first.out);
  EXPECT_NE(shell.crownhead(command + " --seed 8").out, first.out);
}

TEST(PuzzlesMine, SaysWhatIsWrongWithItsArguments) {
  const Shell shell;
  const auto expect_refusal = [&](const std::string& arguments, int status, const char* words) {
    const Answer answer = shell.crownhead("puzzles mine " + arguments);
    EXPECT_EQ(answer.status, status) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(words));
  };
  expect_refusal("", 2, "Give files of games");
  expect_refusal("--self-play whot", 2, "for draughts and chess");
  expect_refusal("--self-play english --levels 0 9", 2, "--levels");
  expect_refusal("--self-play english a.pdn", 2, "excludes");
  expect_refusal("--self-play chess --engine ./absent", 1, "can't start");
  shell.save("terse", "#!/bin/sh\necho uciok\ncat >/dev/null\n");
  shell.run("chmod +x terse");
  expect_refusal("--self-play chess --engine ./terse", 1, "no option MultiPV");
  expect_refusal("--data absent", 1, "absent");
}

TEST(PuzzlesVerify, NamesThoseThatLoseTheirOnlySolution) {
  const Shell shell;
  const Answer both = shell.crownhead("puzzles verify - --nodes 10000 --effort 2",
                                      std::string(sound_puzzle) + unsound_puzzle);
  EXPECT_EQ(both.status, 1);
  EXPECT_THAT(both.out, MatchesRegex("puzzle 2 [^\n]*At move 1, 24-19 wins[^\n]*\n"
                                     "2 puzzles verified: 1 with one solution, 1 without\n"));
}

TEST(PuzzlesVerify, TakesASampleOfASpreadsheetsUnicodeText) {
  const Answer some = Shell().run("iconv -t utf-16 | '" CROWNHEAD_PROGRAM
                                  "' puzzles verify - --nodes 10000 --effort 1 --sample 2",
                                  std::string(sound_puzzle) + sound_puzzle + sound_puzzle);
  EXPECT_EQ(some.status, 0);
  EXPECT_EQ(some.out, "2 puzzles verified: 2 with one solution, 0 without\n");
}

TEST(PuzzlesVerify, RefusesAPuzzleThatCannotBePlayed) {
  const Answer answer = Shell().crownhead("puzzles verify -", "english\tB:W21:B6\t6-15\t700\n");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.err, HasSubstr("puzzle 1: \"6-15\" can't be played"));
}

}  // namespace
}  // namespace crownhead::cli
