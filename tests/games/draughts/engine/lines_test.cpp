// Several lines: the best moves of a position, each with a score of its own.
#include <set>

#include <gmock/gmock.h>

#include "games/draughts/rules/moves.hpp"
#include "tests/games/draughts/engine/support.hpp"

namespace crownhead::engine {
namespace {

Report with_lines(const Line& line, int lines, Task task) {
  task.purpose = Purpose::analyse;
  task.lines = lines;
  return Engine(1 << 20).think(line, task);
}

std::set<Move> first_moves_of(const Report& report) {
  std::set<Move> moves;
  for (const Candidate& candidate : report.candidates()) moves.insert(candidate.line.at(0));
  return moves;
}

void expect_legal(Line line, const Candidate& candidate) {
  for (const Move& move : candidate.line) {
    ASSERT_EQ(std::ranges::count(legal_moves(line.variant(), line.position()), move), 1);
    line.play(move);
  }
}

class LinesOfEveryVariant : public testing::TestWithParam<const Variant*> {};

TEST_P(LinesOfEveryVariant, AreDistinctLegalAndInOrderWhereverTheSearchIsCutShort) {
  Random random(25);
  const Line game = random_game(*GetParam(), random);
  for (std::size_t ply = 0; ply < game.moves().size(); ply += 5) {
    const Line line = first_plies(game, ply);
    Report whole;
    const Report report = with_lines(line, 3,
                                     {.nodes = 500 + 97 * ply,
                                      .endgames = Endgames::never,
                                      .on_depth = [&](const Report& done) { whole = done; }});
    const auto found = report.candidates();
    const std::size_t legal = legal_moves(line.variant(), line.position()).size();
    EXPECT_EQ(found.size(), std::min<std::size_t>(legal, 3));
    EXPECT_EQ(first_moves_of(report).size(), found.size());
    EXPECT_TRUE(std::ranges::is_sorted(found, std::greater(), &Candidate::score));
    EXPECT_EQ(std::tie(report.depth, report.score, report.line),
              std::tie(whole.depth, whole.score, whole.line));
    for (const Candidate& candidate : found) expect_legal(line, candidate);
  }
}

INSTANTIATE_TEST_SUITE_P(Lines, LinesOfEveryVariant, testing::ValuesIn(variants), id_of);

// After 18-14, Black's only move is 5-9, and 14x5 takes the last piece. 18-15 lets the man by.
TEST(Lines, AWinningMoveDoesNotLendItsProofToTheNext) {
  const Line line = line_from(english, "W:W18:B5");
  const Report report = with_lines(line, 3, {.depth = 8, .endgames = Endgames::never});
  EXPECT_EQ(move_of(line, report), "18-14");
  EXPECT_EQ(report.score, win_in(3));
  ASSERT_EQ(report.others.size(), 1);
  EXPECT_EQ(line.texts_of(report.others[0].line).at(0), "18-15");
  EXPECT_EQ(report.others[0].outcome, std::nullopt);
}

// 22-18 steps in front of the man on 14, which takes it, and so does 22-17.
TEST(Lines, EachLossIsProvenAndThenTheSearchEnds) {
  const Report report =
      with_lines(line_from(english, "W:W22:B14"), 2, {.endgames = Endgames::never});
  ASSERT_EQ(first_moves_of(report).size(), 2);
  for (const Candidate& candidate : report.candidates()) EXPECT_EQ(candidate.score, loss_in(2));
  EXPECT_LT(report.depth, 10);
}

// Each must be worth what the position after its move is worth to the opponent.
TEST(Lines, InTheTablesEveryMoveHasItsOwnResult) {
  Engine engine(1 << 20);
  const Task task{.purpose = Purpose::analyse, .depth = 4, .endgames = Endgames::always};
  Task several = task;
  several.lines = max_lines;
  std::set<std::pair<Outcome, Outcome>> met;
  for (const char* fen : {"W:WK18,K19:BK10", "B:WK18,K19:BK10", "W:WK18:BK10", "W:W18:B5"}) {
    const Line line = line_from(english, fen);
    const Report report = engine.think(line, several);
    EXPECT_EQ(first_moves_of(report).size(), legal_moves(english, line.position()).size()) << fen;
    for (const Candidate& candidate : report.candidates()) {
      expect_legal(line, candidate);
      Line after = line;
      after.play(candidate.line.front());
      EXPECT_EQ(candidate.outcome, reversed(engine.think(after, task).outcome.value())) << fen;
      met.emplace(report.outcome.value(), candidate.outcome.value());
    }
  }
  EXPECT_THAT(met, testing::IsSupersetOf({std::pair(Outcome::win, Outcome::draw),
                                          std::pair(Outcome::draw, Outcome::loss)}));
}

}  // namespace
}  // namespace crownhead::engine
