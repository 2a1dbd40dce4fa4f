#include <algorithm>

#include "games/draughts/engine/search/node.hpp"
#include "tests/games/draughts/engine/support.hpp"

namespace crownhead::engine {
namespace {

// G. de Geus, from "1001 miniaturen": two sacrifices, and one capture takes the board.
constexpr std::string_view miniature = "W:W13,14,18,19,33,42:B21,22,27,31,38";

TEST(Search, SolvesAComposition) {
  const Line line = line_from(international, miniature);
  const Report report = analyse(line, 14);
  EXPECT_EQ(move_of(line, report), "33-29");
  EXPECT_EQ(report.outcome, Outcome::win);
}

TEST(Search, PlaysOutCapturesBeyondItsDepth) {
  // 22-18 walks into 14x23, with nothing behind to take back.
  const Line line = line_from(english, "W:W22,29:B9,14", "");
  const Line blunder = line_from(english, "W:W22,29:B9,14", "22-18");
  EXPECT_EQ(move_of(line, analyse(line, 1)), "29-25");
  EXPECT_GT(analyse(blunder, 1).score, 80);
}

TEST(Search, CountsThePliesToAWin) {
  const Report report = analyse(line_from(english, "B:W18:B14"), 5);
  EXPECT_EQ(report.score, win_in(1));
  EXPECT_EQ(analyse(line_from(english, "W:W29:B21,22"), 5).score, loss_in(2));
}

TEST(Search, HasNoMoveOnceTheGameIsLostOrWon) {
  const Report blocked = analyse(line_from(english, "W:W29:B22,25"), 5);
  EXPECT_TRUE(blocked.line.empty());
  EXPECT_EQ(blocked.outcome, Outcome::loss);
  EXPECT_EQ(analyse(line_from(antidraughts, "W:W:B1"), 5).outcome, Outcome::win);
}

TEST(Search, GivesItsLastManAwayInAntidraughts) {
  const Line line = line_from(antidraughts, "W:W33:B22");
  const Report report = analyse(line, 4);
  EXPECT_EQ(move_of(line, report), "33-28");
  EXPECT_EQ(report.score, win_in(2));
}

TEST(Search, RacesForTheFirstKingInBreakthroughWhateverTheMaterial) {
  // Each side's foremost man is three steps from home, so whoever moves first wins.
  EXPECT_EQ(analyse(line_from(breakthrough, "W:W16:B15,20,25,35"), 8).score, win_in(5));
  EXPECT_EQ(analyse(line_from(breakthrough, "B:W16:B15,20,25,35"), 8).score, win_in(5));
  EXPECT_EQ(analyse(line_from(breakthrough, "B:WK1:B45"), 8).outcome, Outcome::loss);
}

TEST(Search, IsRefusedAGameWithHouseRules) {
  const auto line = read_line(at_home(english, {"flying_kings"}), "");
  ASSERT_FALSE(line);
  EXPECT_EQ(line.error().code, "house_rules");
}

TEST(Search, ClaimsNoOutcomeForAMereLead) {
  const Report report = analyse(line_from(english, "B:W25-32:B1-12"), 6);
  EXPECT_GT(report.score, 300);
  EXPECT_EQ(report.outcome, std::nullopt);
}

TEST(Search, HelpersOnOtherThreadsReachTheSameProof) {
  const Line line = line_from(international, miniature);
  const Report report = Engine(1 << 22).think(line, {.depth = 14, .threads = 3});
  EXPECT_EQ(move_of(line, report), "33-29");
  EXPECT_EQ(report.outcome, Outcome::win);
}

TEST(Limits, NodesEndTheSearch) {
  const Report report = Engine(1 << 16).think(Line(international), {.nodes = 5000});
  EXPECT_GE(report.nodes, 5000U);
  EXPECT_LT(report.nodes, 5100U);
}

TEST(Limits, TimeEndsTheSearchInTheMiddleOfADepth) {
  Millis now{};
  const Task task{.time = TimePlan{.usual = 1h, .most = 300ms},
                  .time_spent = [&] { return now += 10ms; }};
  EXPECT_FALSE(Engine(1 << 16).think(Line(english), task).line.empty());
  EXPECT_LE(now, 330ms);
}

TEST(Limits, AnInterruptedSearchStillHasAMove) {
  const Task task{.threads = 2, .is_interrupted = [] { return true; }};
  const Report report = Engine(1 << 16).think(Line(canadian), task);
  EXPECT_EQ(report.depth, 1);
  EXPECT_FALSE(report.line.empty());
}

TEST(Limits, ABoardFullOfKingsDoesNotKeepItThinking) {
  const Line line = line_from(international, "W:WK31-50:BK1-20");
  const Report report = think_at(levels.front(), 1, line);
  EXPECT_LT(report.nodes, 60'000U);
  EXPECT_EQ(std::ranges::count(legal_moves(international, line.position()), report.line.at(0)), 1);
}

TEST(Limits, AnOnlyMoveIsPlayedAtOnceButAnalysedInFull) {
  const Line line = line_from(english, "", "11-15 22-18");
  EXPECT_EQ(Engine(1 << 16).think(line, {.depth = 6}).depth, 1);
  EXPECT_EQ(analyse(line, 6).depth, 6);
}

TEST(TimePlan, NeverLetsTheClockRunOut) {
  for (const Millis increment : {0ms, 100ms, 30'000ms}) {
    Millis left = 60s;
    for (int move = 0; move < 300; ++move) {
      const TimePlan plan = plan_time({.left = left, .increment = increment});
      ASSERT_LE(plan.usual, plan.most);
      ASSERT_LT(plan.most, left);
      left += increment - plan.most;
    }
  }
}

TEST(TimePlan, SpendsMoreWhenTheClockIsAboutToBeFilled) {
  EXPECT_GT(plan_time({.left = 60s, .moves_to_go = 2}).usual, 15s);
  EXPECT_LT(plan_time({.left = 60s}).usual, 3s);
}

class EveryVariant : public testing::TestWithParam<const Variant*> {};

// The best that the mover can force within so many plies, by trying everything.
Outcome forced_within(int plies, const PositionHistory& history) {
  const Variant& variant = history.variant();
  if (const auto outcome = history.outcome()) {
    if (!outcome->winner) return Outcome::draw;
    const bool wins = outcome->winner == seat_of(variant, history.position().turn);
    return wins ? Outcome::win : Outcome::loss;
  }
  if (plies == 0) return Outcome::draw;
  Outcome best = Outcome::loss;
  for (const Move& move : legal_moves(variant, history.position())) {
    PositionHistory next = history;
    next.play(move);
    best = std::max(best, reversed(forced_within(plies - 1, next)));
    if (best == Outcome::win) break;
  }
  return best;
}

TEST_P(EveryVariant, ShortProofsAgreeWithTryingEverything) {
  constexpr int plies = 3;
  Random random(7);
  for (int proofs = 0; proofs < 8;) {
    const Line game = random_game(*GetParam(), random);
    for (std::size_t back = 1; back <= 4; ++back) {
      const Line line(*GetParam(), first_plies(game, game.moves().size() - back).position());
      const Report report = Engine(1 << 16).think(line, {.depth = 6});
      const Outcome truth = forced_within(plies, PositionHistory(*GetParam(), line.position()));
      if (!report.outcome || plies_to_end(report.score) > plies) continue;
      EXPECT_EQ(report.outcome, truth) << write_fen(*GetParam(), line.position());
      ++proofs;
    }
  }
}

TEST_P(EveryVariant, TheBestLineIsLegalThroughout) {
  Random random(11);
  const Line game = random_game(*GetParam(), random);
  for (std::size_t ply = 0; ply < game.moves().size(); ply += 5) {
    Line line = first_plies(game, ply);
    const Report report = think_at({.nodes = 1500, .noise = 10}, ply, line);
    ASSERT_FALSE(report.line.empty());
    for (const Move& move : report.line) {
      ASSERT_EQ(std::ranges::count(legal_moves(*GetParam(), line.position()), move), 1);
      line.play(move);
    }
  }
}

TEST_P(EveryVariant, NodesCountTowardsADrawAsTheRulesDo) {
  const Variant& variant = *GetParam();
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Line game = random_game(variant, random);
    const auto nodes = nodes_along<Bits128>(game);
    Position position = game.start();
    DrawCounts counts;
    int idle = 0;
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      const Move& move = game.moves()[ply];
      const Position next = play(variant, position, move);
      counts.count(variant, position, move, next);
      idle = is_idle(variant, position, move) ? idle + 1 : 0;
      position = next;
      ASSERT_EQ(nodes[ply + 1].idle, idle);
      ASSERT_EQ(nodes[ply + 1].plies_left, counts.plies_left(variant, position));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryVariant, testing::ValuesIn(variants), id_of);

}  // namespace
}  // namespace crownhead::engine
