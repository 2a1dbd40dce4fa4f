// Arenas: their scoring, and who is paired with whom.
#include "site/tournament/rounds.hpp"
#include "tests/site/tournament/evening.hpp"

namespace crownhead::tournament {
namespace {

TEST(Arena, ScoresDoubleAfterTwoWinsUntilTheRunEnds) {
  Evening evening = started(arena(), 2);
  std::vector<double> totals;
  for (const char result : std::string("wwwdwwlw")) {
    result == 'd' ? evening.draws(0) : evening.wins(result == 'w' ? 0 : 1);
    totals.push_back(evening.points(0));
    evening.wait(3s);
  }
  EXPECT_THAT(totals, testing::ElementsAre(2, 4, 8, 10, 12, 14, 14, 16));
  EXPECT_EQ(evening.points(1), 3);
  EXPECT_LE(std::abs(evening.state.entrants[0].seat_balance), 1);
}

TEST(Arena, WinnersMeetWinners) {
  Evening evening = started(arena(), 4);
  evening.wins(1);
  evening.wins(3);
  evening.wait(3s);
  EXPECT_EQ(evening.opponent_of(1), 3);
}

TEST(Arena, TwoWhoHaveJustMetWaitAMomentForAnother) {
  Evening evening = started(arena(), 4);
  evening.wins(0);
  evening.wait(7s);
  EXPECT_EQ(evening.state.open_boards.size(), 1);
  evening.wait(1s);
  EXPECT_EQ(evening.opponent_of(0), 1);
}

TEST(Arena, PairsNobodyWhoIsPausedOrAwayAndALatecomerAtOnce) {
  Evening evening(arena(), 3);
  evening.elsewhere[2] = {.is_online = false};
  evening.give(Start{});
  evening.give(Withdraw{1});
  evening.wins(1);
  evening.wait(1min);
  EXPECT_TRUE(evening.state.open_boards.empty());
  evening.enter();
  EXPECT_EQ(evening.opponent_of(0), 3);
  EXPECT_EQ(evening.points(1), 2);
}

TEST(Arena, AGameThatBeganInTimeCounts) {
  Evening evening = started(arena(), 2);
  evening.wait(2h);
  EXPECT_EQ(evening.enter(), "entry_closed");
  evening.wins(1);
  EXPECT_EQ(evening.state.phase, Phase::finished);
  EXPECT_EQ(evening.state.ending, Ending::time_up);
  EXPECT_EQ(evening.points(1), 2);
}

TEST(Arena, NobodyMeetsTheirLastOpponentWhileAnotherIsFree) {
  Random random(5);
  int passes_with_a_choice = 0;
  for (std::size_t players = 3; players <= 12; ++players) {
    Evening evening = started(arena(), players);
    for (int turn = 0; turn < 100; ++turn) {
      for (const BoardNumber board : std::vector(evening.state.open_boards)) {
        if (random.below(3) > 0) evening.end(board, static_cast<Score>(random.below(3)));
      }
      const Tournament before = evening.state;
      const std::size_t waiting = players - 2 * before.open_boards.size();
      evening.wait(10s);
      if (waiting < 3) continue;
      ++passes_with_a_choice;
      EXPECT_GT(evening.state.boards.size(), before.boards.size());
      for (const Board& board : std::span(evening.state.boards).subspan(before.boards.size())) {
        const auto [first, second] = board.players;
        const bool have_just_met = before.entrants[first].last_opponent == second ||
                                   before.entrants[second].last_opponent == first;
        // Only the last two may, once all others are paired.
        EXPECT_TRUE(!have_just_met ||
                    (&board == &evening.state.boards.back() && waiting % 2 == 0));
      }
    }
  }
  EXPECT_GT(passes_with_a_choice, 500);
}

TEST(Arena, TheNextOfASeriesIsTheFirstThatIsStillToCome) {
  const Instant noon = from_unix_ms(1'000'000'000'000);
  const Terms hourly{.starts_at = noon, .repeat = 1h};
  EXPECT_EQ(next_in_series(hourly, noon - 5min).starts_at, noon + 1h);
  EXPECT_EQ(next_in_series(hourly, noon + 150min).starts_at, noon + 3h);
}

}  // namespace
}  // namespace crownhead::tournament
