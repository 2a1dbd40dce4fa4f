// Swiss tournaments and round robins, from the first entry to the last result.
#include <set>

#include "games/draughts/game/games.hpp"
#include "site/tournament/openings.hpp"
#include "tests/site/tournament/evening.hpp"

namespace crownhead::tournament {
namespace {

using testing::ElementsAre;

TEST(Swiss, PairsTheTopHalfWithTheBottomAndEndsWithItsLastResult) {
  Evening evening = started(swiss(2), 4);
  EXPECT_EQ(evening.opponent_of(0), 2);
  EXPECT_EQ(evening.opponent_of(1), 3);
  evening.favourites_win();
  EXPECT_EQ(evening.opponent_of(0), 1);
  evening.draws(2);
  evening.wait(24h);
  EXPECT_EQ(evening.state.phase, Phase::playing);
  evening.wins(1);
  EXPECT_EQ(evening.state.phase, Phase::finished);
  EXPECT_EQ(evening.state.ending, Ending::played_out);
  // The winner met players on 1 and on a half, and beat both.
  EXPECT_EQ(evening.standing(1).rank, 1);
  EXPECT_EQ(evening.standing(1).tiebreaks.buchholz, 6);
  EXPECT_EQ(evening.standing(1).tiebreaks.sonneborn_berger, 6);
  EXPECT_EQ(evening.standing(2).rank, 4);
}

TEST(Swiss, StartsAtItsTimeOrIsCalledOffWithOnePlayer) {
  Terms terms = swiss(1);
  terms.starts_at = Evening(terms, 0).now + 1h;
  for (const std::size_t players : {1, 2}) {
    Evening evening(terms, players);
    evening.wait(1h - 1ms);
    EXPECT_EQ(evening.state.phase, Phase::waiting);
    evening.wait(1ms);
    EXPECT_EQ(evening.state.phase, players == 1 ? Phase::cancelled : Phase::playing);
  }
  EXPECT_EQ(Evening(terms, 1).give(Start{}), "too_few_players");
}

TEST(Swiss, AnOrganiserHoldsARoundAndStartsItOnceHoweverOftenTheyTap) {
  Terms terms = swiss(3);
  terms.pause = 1min;
  Evening evening = started(terms, 6);
  EXPECT_EQ(evening.give(StartRound{2}), "round_in_play");
  EXPECT_EQ(evening.give(Hold{}), "ok");
  evening.favourites_win();
  evening.wait(1h);
  EXPECT_EQ(evening.state.round, 1);
  EXPECT_EQ(evening.give(StartRound{2}), "ok");
  evening.favourites_win();
  EXPECT_EQ(evening.give(StartRound{2}), "ok");
  evening.wait(59s);
  EXPECT_EQ(evening.state.round, 2);
  evening.wait(1s);
  EXPECT_EQ(evening.state.round, 3);
}

TEST(Swiss, LeavingAndComingBackFarmsNoByes) {
  Evening evening = started(swiss(4), 5);
  EXPECT_EQ(evening.points(4), 1);
  evening.give(Withdraw{4});
  evening.favourites_win();
  evening.give(Return{4});
  evening.favourites_win();
  EXPECT_EQ(evening.state.round, 3);
  EXPECT_EQ(evening.points(4), 1);
  EXPECT_NO_THROW(evening.board_of(4));
}

TEST(Swiss, OnlyTheFirstRequestedByeScoresAndNeverTheLastRounds) {
  Evening evening(swiss(3), 8);
  for (const int round : {1, 2}) evening.give(AskBye{0, round});
  evening.give(AskBye{1, 3});
  EXPECT_EQ(evening.give(AskBye{1, 4}), "no_byes");
  evening.give(Start{});
  EXPECT_EQ(evening.give(AskBye{2, 1}), "round_paired");
  for (int round = 1; round < 3; ++round) evening.favourites_win();
  EXPECT_EQ(evening.points(0), 0.5);
  EXPECT_EQ(evening.standing(1).cells.back().line.outcome, pairing::Outcome::absent);
}

TEST(Swiss, ALatecomerStartsWithNothingAndCannotEnterTheLastRound) {
  Evening evening = started(swiss(2), 3);
  EXPECT_EQ(evening.enter(), "ok");
  evening.favourites_win();
  EXPECT_EQ(evening.points(3), 0);
  EXPECT_NO_THROW(evening.board_of(3));
  EXPECT_EQ(evening.enter(), "entry_closed");
}

TEST(Swiss, ANoShowLosesAndIsNotPairedAgainUntilTheyAreBack) {
  Evening evening = started(swiss(3), 6);
  evening.misses(5);
  evening.favourites_win();
  EXPECT_EQ(evening.points(2), 1);
  EXPECT_EQ(evening.standing(2).games, 0);
  EXPECT_THROW(evening.board_of(5), std::runtime_error);
}

TEST(Swiss, ABoardWaitsForAPlayerInAnotherMatchButNotForEver) {
  Evening evening(swiss(1), 4);
  evening.elsewhere[0] = evening.elsewhere[1] = {.match = MatchId{}};
  evening.give(Start{});
  evening.elsewhere.erase(1);
  evening.wait(2min - 1ms);
  EXPECT_TRUE(evening.state.boards[evening.board_of(1)].match);
  EXPECT_FALSE(evening.state.boards[evening.board_of(0)].match);
  evening.wait(1ms);
  EXPECT_EQ(evening.points(2), 1);
}

TEST(Swiss, EndsEarlyAndSaysWhy) {
  Evening few = started(swiss(5), 4);
  for (int round = 0; round < 3; ++round) few.favourites_win();
  EXPECT_EQ(few.state.phase, Phase::finished);
  EXPECT_EQ(few.state.ending, Ending::no_pairing);

  Evening deserted = started(swiss(5), 4);
  for (const Number entrant : {0, 1, 2}) deserted.give(Withdraw{entrant});
  deserted.favourites_win();
  EXPECT_EQ(deserted.state.phase, Phase::finished);
  EXPECT_EQ(deserted.state.ending, Ending::too_few);
}

TEST(Swiss, ACorrectionCountsAndKeepsTheResultThatItReplaced) {
  Evening evening = started(swiss(1), 2);
  EXPECT_EQ(evening.give(Correct{0, Score::draw}), "no_board_result");
  evening.end(0, Score::first);
  evening.give(Correct{0, Score::second});
  evening.give(Correct{0, Score::draw});
  EXPECT_EQ(evening.points(0), 0.5);
  EXPECT_EQ(evening.state.boards[0].corrected_from, Score::first);
  evening.give(Correct{0, Score::first});
  EXPECT_FALSE(evening.state.boards[0].corrected_from);
}

TEST(RoundRobin, EveryoneHasEachSeatAgainstEveryoneInADoubleOne) {
  Evening evening = started({.format = Format::round_robin, .is_double = true}, 5);
  EXPECT_EQ(evening.enter(), "entry_closed");
  while (!evening.state.is_over()) evening.favourites_win();
  std::set<std::array<Number, 2>> meetings;
  for (const Board& board : evening.state.boards) meetings.insert(board.players);
  EXPECT_EQ(meetings.size(), 20);
  EXPECT_EQ(evening.state.boards.size(), 20);
  EXPECT_EQ(evening.state.round, 10);
  for (Number entrant = 0; entrant < 5; ++entrant) {
    EXPECT_EQ(evening.standing(entrant).half_points, 4 * (4 - entrant));
  }
}

TEST(RoundRobin, WhoeverWithdrawsForfeitsTheRest) {
  Evening evening = started({.format = Format::round_robin}, 4);
  evening.give(Withdraw{0});
  while (!evening.state.is_over()) evening.favourites_win();
  EXPECT_EQ(evening.standing(0).games, 1);
  EXPECT_EQ(evening.points(0), 1);
  EXPECT_EQ(evening.points(1), 3);
}

TEST(RoundRobin, ALeaguesRoundsMayOverlap) {
  Evening evening = started({.format = Format::round_robin, .clock = {.days = 3}}, 4);
  EXPECT_EQ(next_look(evening.state), std::nullopt);
  EXPECT_EQ(evening.give(StartRound{2}), "ok");
  EXPECT_EQ(evening.state.open_boards.size(), 4);
}

TEST(Openings, EachIsPlayedFromBothSidesOneGameAfterTheOther) {
  Terms terms = swiss(2);
  terms.openings = {"11-15 23-19", "9-14 22-18"};
  Evening evening = started(terms, 4);
  const auto& boards = evening.state.boards;
  EXPECT_EQ(boards[1].players, (std::array{boards[0].players[1], boards[0].players[0]}));
  EXPECT_EQ(boards[1].opening, boards[0].opening);
  EXPECT_FALSE(boards[1].match);
  evening.wins(0);
  EXPECT_TRUE(boards[1].match);
  evening.draws(0);
  evening.misses(3);
  EXPECT_EQ(evening.points(0), 1.5);
  EXPECT_EQ(evening.points(1), 2);
  EXPECT_NE(boards.back().opening, boards[0].opening);
}

TEST(Openings, APastedListIsReadAsPeopleWriteIt) {
  const game::Game& english = **game::find(draughts::games(), "english");
  const auto read = [&](const std::vector<std::string>& lines) {
    return read_openings(english, lines);
  };
  EXPECT_THAT(*read({"1. 11-15 23-19 2. 8-11\r", "", " 17) 9-13,\t22-18", "1.11-15 23-19 8-11"}),
              ElementsAre("11-15 23-19 8-11", "9-13 22-18"));
  EXPECT_EQ(read({"11-15", "11-15 11-16"}).error().params,
            because("opening", {{"line", 2}, {"move", "11-16"}}));
  EXPECT_EQ(read({" "}).error().params, because("no_openings"));
}

}  // namespace
}  // namespace crownhead::tournament
