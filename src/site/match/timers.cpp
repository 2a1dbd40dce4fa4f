#include "site/match/timers.hpp"

#include <algorithm>

#include "site/match/endings.hpp"
#include "site/match/slow.hpp"

namespace crownhead::match {
namespace {

// Or else an untimed match that both players have left would never end.
constexpr Millis longest_untimed_turn = 3h;

Timer turn_timer(const Match& match, Delay delay) {
  const Seat mover = match.state->turn();
  if (!match.is_binding()) {
    return {TimerKind::first_move, mover, match.turn_since + match.rules().first_move};
  }
  if (match.terms->clock.is_untimed()) {
    return {TimerKind::idle, mover, match.turn_since + longest_untimed_turn};
  }
  return {TimerKind::flag, mover,
          match.turn_since + match.state_of(mover).clock.longest_turn(delay)};
}

std::vector<Timer> with_abandonment(const Match& match, Timer first) {
  std::vector<Timer> running{first};
  // A tournament's player has until their first move is due to turn up.
  if (match.terms->tournament && !match.is_binding()) return running;
  for (const Seat seat : match.all_seats()) {
    if (const auto since = match.state_of(seat).missed_since) {
      running.push_back({TimerKind::abandonment, seat, *since + match.rules().reconnect});
    }
  }
  return running;
}

Instant lapse_of(const Match& match) { return match.invited_since + match.rules().challenge; }

// The one player who did not confirm, if all others did.
std::optional<Seat> only_unready(const Match& match) {
  for (const Seat seat : match.all_seats()) {
    if (match.all_rivals(seat, &SeatState::ready)) return seat;
  }
  return std::nullopt;
}

// An invitation that is accepted in its last moments still gets a whole ready check.
Timer ready_timer(const Match& match) {
  const Instant end = match.phase_since + match.rules().ready;
  if (!match.awaits_maker()) return {TimerKind::ready, {}, end};
  return {TimerKind::challenge, match.maker, std::max(end, lapse_of(match))};
}

Events missed_ready_check(const Match& match, Instant at) {
  if (!match.is_invitation()) return {{at, Cancelled{only_unready(match), Reason::not_ready}}};
  Events events;
  for (const Seat seat : match.all_seats()) {
    if (seat != match.maker && !match.state_of(seat).ready) events.push_back({at, Unseated{seat}});
  }
  return events;
}

// At the earliest.
Timer slow_timer(const Match& match) {
  const Wait wait = wait_of(match);
  const TimerKind of_a_move = match.is_binding() ? TimerKind::flag : TimerKind::first_move;
  return {wait.mover ? of_a_move : TimerKind::challenge, wait.mover, wait.earliest_end()};
}

}  // namespace

std::vector<Timer> timers(const Match& match, Delay delay) {
  if (match.is_slow() && !match.is_over()) return {slow_timer(match)};
  const HouseRules& rules = match.rules();
  if (match.pause) return {{TimerKind::resume, {}, match.pause->began + rules.resume}};
  const Instant since = match.phase_since;
  switch (match.phase) {
    case Phase::waiting: return {{TimerKind::challenge, {}, lapse_of(match)}};
    case Phase::ready_check: return {ready_timer(match)};
    case Phase::countdown:
      return with_abandonment(match, {TimerKind::countdown, {}, since + rules.countdown});
    case Phase::playing: return with_abandonment(match, turn_timer(match, delay));
    case Phase::finished:
      if (match.rematch) break;
      return {{TimerKind::rematch, {}, rematch_deadline(match)}};
    case Phase::cancelled: break;
  }
  return {};
}

std::optional<Timer> next_timer(const Match& match, Delay delay) {
  if (match.is_over()) return std::nullopt;
  return std::ranges::min(timers(match, delay), {}, &Timer::deadline);
}

Instant rematch_deadline(const Match& match) { return match.phase_since + match.rules().rematch; }

bool is_closed(const Match& match, Instant now) {
  if (match.phase != Phase::finished) return match.is_over();
  return match.rematch || now >= rematch_deadline(match);
}

Events end_of(const Match& match, const Timer& timer, Instant at) {
  switch (timer.kind) {
    case TimerKind::ready: return missed_ready_check(match, at);
    case TimerKind::countdown: return {{at, PlayStarted{}}};
    case TimerKind::first_move: return {{at, Cancelled{timer.seat, Reason::no_first_move}}};
    case TimerKind::flag: return defeat(match, *timer.seat, game::Exit::flag_fell, at);
    case TimerKind::resume: return {{at, Resumed{}}};
    case TimerKind::idle:
    case TimerKind::abandonment:
      if (!match.is_binding()) break;
      return defeat(match, *timer.seat, game::Exit::stayed_away, at);
    case TimerKind::challenge:
      if (match.phase == Phase::waiting) break;
      return {{at, Cancelled{timer.seat, Reason::not_ready}}};
    case TimerKind::rematch: break;
  }
  return {{at, Cancelled{timer.seat, Reason::aborted}}};
}

Events overdue(const Match& match, Delay delay, Instant now) {
  const auto timer = next_timer(match, delay);
  if (!timer || match.is_slow() || now < timer->deadline) return {};
  return end_of(match, *timer, std::max(timer->deadline, match.last_event_at));
}

}  // namespace crownhead::match
