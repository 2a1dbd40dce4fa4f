// The deadlines of a match. A deadline is the first millisecond that is too late.
#pragma once

#include <optional>
#include <vector>

#include "site/match/match.hpp"

namespace crownhead::match {

enum class TimerKind {
  challenge,
  ready,
  countdown,
  first_move,
  flag,
  abandonment,
  resume,
  rematch,
  idle,
};

struct Timer {
  TimerKind kind{};
  std::optional<Seat> seat;
  Instant deadline;
};

// Those that run now. `delay` is that of the player to move.
std::vector<Timer> timers(const Match& match, Delay delay);

// The first to end of those whose end is an event.
std::optional<Timer> next_timer(const Match& match, Delay delay);

Instant rematch_deadline(const Match& match);

// Once no event can follow.
bool is_closed(const Match& match, Instant now);

Events end_of(const Match& match, const Timer& timer, Instant at);

// What the next timer does, if it has ended by `now`. Comes before any command stamped `now`. A
// slow match can't tell that by itself, and waits for an Expire.
Events overdue(const Match& match, Delay delay, Instant now);

}  // namespace crownhead::match
