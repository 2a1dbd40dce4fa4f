#include <algorithm>

#include "site/tournament/openings.hpp"
#include "site/tournament/tournament.hpp"

namespace crownhead::tournament {
namespace {

// Applies one event of each kind.
struct Applier {
  Tournament& tournament;
  Instant now;

  const Terms& terms() const { return *tournament.terms; }

  void leave(Number number, Status status) const {
    Entrant& entrant = tournament.entrants[number];
    entrant.status = status;
    if (tournament.phase == Phase::waiting) entrant.is_listed = false;
  }

  void add_board(const Board& board) const {
    tournament.open_boards.push_back(tournament.boards.size());
    tournament.boards.push_back(board);
    for (const Seat seat : game::first_seats(2)) {
      Entrant& entrant = tournament.entrants[board.players[index_of(seat)]];
      ++entrant.open_boards;
      entrant.last_opponent = board.players[index_of(opponent_of(seat))];
      entrant.seat_balance += seat == Seat{0} ? 1 : -1;
    }
  }

  void add_pair(int round, const pairing::Pair& pair) const {
    Board board{.round = round, .players = {pair.first, pair.second}, .since = now};
    if (!terms().openings.empty()) {
      board.opening = draw_opening(terms(), round > 0 ? round - 1 : tournament.boards.size() / 2);
    }
    for (; board.leg < terms().legs(); ++board.leg) {
      add_board(board);
      std::swap(board.players[0], board.players[1]);
    }
  }

  void begin_pause_if_all_are_done() const {
    if (!tournament.open_boards.empty() || !tournament.has_rounds_left()) return;
    if (!tournament.next_round_at) tournament.next_round_at = now + terms().pause;
  }

  void stop_pairing(Ending ending) const {
    tournament.ending = ending;
    tournament.is_held = false;
    tournament.next_round_at.reset();
  }

  void operator()(const Created& created) const {
    tournament.terms = created.terms;
    tournament.created_at = now;
  }

  void operator()(const Entered& entered) const {
    tournament.entrants.push_back({.who = entered.who, .free_since = now});
  }

  void operator()(const Withdrew& withdrew) const { leave(withdrew.entrant, Status::paused); }
  void operator()(const Removed& removed) const { leave(removed.entrant, Status::removed); }

  void operator()(const Returned& returned) const {
    Entrant& entrant = tournament.entrants[returned.entrant];
    entrant.status = Status::active;
    entrant.is_listed = true;
    ++entrant.changes;
  }

  void operator()(const ByeAsked& asked) const {
    Entrant& entrant = tournament.entrants[asked.entrant];
    entrant.byes[asked.round] = asked.is_wanted;
    ++entrant.changes;
  }

  void operator()(const Started&) const {
    tournament.phase = Phase::playing;
    tournament.started_at = now;
    if (!tournament.is_arena()) tournament.next_round_at = now;
  }

  void operator()(const Held&) const {
    tournament.is_held = true;
    ++tournament.orders;
  }

  void operator()(const Released&) const { tournament.is_held = false; }

  void operator()(const Hurried&) const {
    tournament.is_held = false;
    tournament.next_round_at = now;
  }

  void operator()(const Paired& paired) const {
    using pairing::Outcome;
    tournament.round = paired.round;
    tournament.next_round_at.reset();
    for (const pairing::Pair& pair : paired.pairs) add_pair(paired.round, pair);
    if (paired.bye) tournament.byes.push_back({paired.round, *paired.bye, Outcome::pairing_bye});
    for (const Number number : paired.half_byes) {
      tournament.byes.push_back({paired.round, number, Outcome::half_bye});
      tournament.entrants[number].has_had_half_bye = true;
    }
    begin_pause_if_all_are_done();
  }

  void operator()(const Opened& opened) const {
    tournament.boards[opened.board].match = opened.match;
  }

  void operator()(const Scored& scored) const {
    Board& board = tournament.boards[scored.board];
    board.score = scored.score;
    board.since = now;
    tournament.open_boards.erase(std::ranges::lower_bound(tournament.open_boards, scored.board));
    for (const Number number : board.players) {
      --tournament.entrants[number].open_boards;
      tournament.entrants[number].free_since = now;
    }
    begin_pause_if_all_are_done();
  }

  void operator()(const Corrected& corrected) const {
    Board& board = tournament.boards[corrected.board];
    const Score original = board.corrected_from.value_or(*board.score);
    board.score = corrected.score;
    board.corrected_from = original == corrected.score ? std::nullopt : std::optional(original);
    ++tournament.orders;
  }

  void operator()(const Closed& closed) const { stop_pairing(closed.ending); }
  void operator()(const Finished&) const { tournament.phase = Phase::finished; }

  void operator()(const Cancelled& cancelled) const {
    tournament.phase = Phase::cancelled;
    stop_pairing(cancelled.ending);
    while (!tournament.open_boards.empty()) {
      (*this)(Scored{tournament.open_boards.back(), Score::voided});
    }
  }
};

}  // namespace

void apply(Tournament& tournament, const Event& event) {
  std::visit(Applier{tournament, event.at}, event.what);
  if (tournament.is_over() && !tournament.ended_at) tournament.ended_at = event.at;
  tournament.last_event_at = event.at;
  ++tournament.seq;
}

}  // namespace crownhead::tournament
