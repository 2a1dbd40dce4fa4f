#include <algorithm>
#include <utility>

#include "site/match/match.hpp"

namespace crownhead::match {
namespace {

// Applies one event of each kind.
struct Applier {
  Match& match;
  Instant stamp;

  Instant now() const { return match.time_at(stamp); }

  void enter(Phase phase) const {
    match.phase = phase;
    match.phase_since = now();
  }

  void set_connected(Seat changed, bool connected) const {
    match.state_of(changed).connected = connected;
    const bool anyone_there = std::ranges::any_of(match.seats, &SeatState::connected);
    for (SeatState& state : match.seats) {
      const bool missed = state.takes_part() && !state.connected && anyone_there;
      if (!missed) state.missed_since.reset();
      if (missed && !state.missed_since) state.missed_since = now();
    }
  }

  // An invitation may wait for long, and must not start with someone who has gone meanwhile.
  void forget_word_of_the_absent() const {
    if (!match.is_invitation() || match.pause) return;
    for (SeatState& state : match.seats) state.ready = state.ready && state.connected;
  }

  void lock_seats_and_stakes() const {
    for (SeatState& state : match.seats) state.ready = true;
    match.stakes_locked = true;
  }

  void refuse_draw() const {
    if (!match.draw_offer) return;
    SeatState& offerer = match.state_of(*match.draw_offer);
    offerer.may_offer_draw_from = offerer.moves + match.rules().draw_offer_moves;
    match.draw_offer.reset();
  }

  void conclude(Phase phase, const Conclusion& conclusion) const {
    match.pause.reset();
    match.draw_offer.reset();
    match.take_back_offer.reset();
    match.conclusion = conclusion;
    enter(phase);
  }

  void operator()(const Created&) const {}

  void operator()(const Seated& seated) const {
    match.state_of(seated.seat).seated = seated;
    if (!match.maker && !match.terms->code.empty()) match.maker = seated.seat;
    set_connected(seated.seat, true);
    if (!match.empty_seat() && !match.is_slow()) enter(Phase::ready_check);
  }

  void operator()(const Unseated& unseated) const {
    match.state_of(unseated.seat).seated.reset();
    set_connected(unseated.seat, false);
    for (SeatState& state : match.seats) state.ready = false;
    enter(Phase::waiting);
  }

  void operator()(const Readied& readied) const { match.state_of(readied.seat).ready = true; }

  void operator()(const CountdownStarted&) const {
    lock_seats_and_stakes();
    enter(Phase::countdown);
  }

  void operator()(const PlayStarted&) const {
    lock_seats_and_stakes();
    enter(Phase::playing);
    match.turn_since = now();
  }

  void operator()(const Moved& moved) const {
    SeatState& mover = match.state_of(moved.seat);
    if (match.is_on_the_clock()) {
      const Millis increment = match.terms->clock.increment;
      mover.clock = mover.clock.after_move(moved.charge, increment, match.rules().lag);
    }
    ++mover.moves;
    mover.was_refused_take_back = false;
    match.take_back_offer.reset();
    if (match.draw_offer != moved.seat) refuse_draw();
    match.state->play(moved.move);
    match.moves.push_back({moved.move, moved.seat, mover.clock.left});
    match.turn_since = now();
  }

  void operator()(const Left& left) const { set_connected(left.seat, false); }
  void operator()(const Returned& returned) const { set_connected(returned.seat, true); }

  void operator()(const Paused& paused) const {
    const Instant frozen_at = match.time_at(match.last_event_at + paused.ran);
    match.pause = Pause{.frozen_at = frozen_at, .began = stamp};
    for (const Seat seat : match.all_seats()) set_connected(seat, false);
  }

  void operator()(const Resumed&) const {
    const Millis stood_still = stamp - now();
    match.pause.reset();
    match.invited_since += stood_still;
    match.phase_since += stood_still;
    match.turn_since += stood_still;
    for (SeatState& state : match.seats) {
      if (state.missed_since) *state.missed_since += stood_still;
    }
  }

  void operator()(const DrawOffered& offered) const { match.draw_offer = offered.seat; }
  void operator()(const DrawDeclined&) const { refuse_draw(); }

  void operator()(const TakeBackAsked& asked) const { match.take_back_offer = asked.seat; }

  void operator()(const TakeBackDeclined&) const {
    if (const auto asker = std::exchange(match.take_back_offer, std::nullopt)) {
      match.state_of(*asker).was_refused_take_back = true;
    }
  }

  // The clocks go back too, to where each player's last remaining move left them.
  void operator()(const TookBack& took) const {
    match.state = state_before(match, took.ply);
    ++match.take_backs;
    match.plies_taken_back += match.plies() - took.ply;
    match.moves.resize(took.ply);
    for (SeatState& state : match.seats) state.clock.left = match.terms->clock.bank;
    for (const PlayedMove& move : match.moves)
      match.state_of(move.seat).clock.left = move.clock_left;
    match.take_back_offer.reset();
    match.draw_offer.reset();
    match.turn_since = now();
  }

  void operator()(const Backed& backed) const {
    match.take_back_offer.reset();
    auto backing = std::ranges::find(match.backings, backed.backer, &Backing::backer);
    if (backing == match.backings.end()) {
      backing = match.backings.insert(backing, {.backer = backed.backer, .seat = backed.seat});
    }
    backing->coins += backed.coins;
    if (!backed.key.empty()) match.keyed_bets[{backed.backer, backed.key}] = backed.coins;
  }

  void operator()(const Withdrew& withdrew) const {
    SeatState& leaver = match.state_of(withdrew.seat);
    leaver.clock.left = match.clock_left(withdrew.seat, stamp);
    leaver.withdrawal = Withdrawal{withdrew.reason, match.plies(), stamp};
    set_connected(withdrew.seat, false);
    if (match.state->turn() == withdrew.seat) match.turn_since = now();
    match.state->withdraw(withdrew.seat);
  }

  void operator()(const Finished& finished) const {
    const Seat mover = match.state->turn();
    match.state_of(mover).clock.left = match.clock_left(mover, stamp);
    conclude(Phase::finished, {.winner = finished.winner, .reason = finished.reason});
  }

  void operator()(const Cancelled& cancelled) const {
    conclude(Phase::cancelled, {.reason = cancelled.reason, .by = cancelled.by});
  }

  void operator()(const RematchAsked& asked) const {
    match.state_of(asked.seat).wants_rematch = true;
  }

  void operator()(const RematchDeclined&) const {
    for (SeatState& state : match.seats) state.wants_rematch = false;
  }

  void operator()(const RematchStarted& started) const { match.rematch = started.match; }
};

}  // namespace

void apply(Match& match, const Event& event) {
  const Applier applier{match, event.at};
  const bool awaited_maker = match.awaits_maker();
  std::visit(applier, event.what);
  applier.forget_word_of_the_absent();
  if (awaited_maker && !match.awaits_maker()) match.phase_since = applier.now();
  match.last_event_at = event.at;
  ++match.seq;
}

}  // namespace crownhead::match
