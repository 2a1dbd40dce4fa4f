// The deadline of a match that is played by the day. Its events say what it waits for and since
// when. The site's outages and the mover's holidays lie outside them, and put the deadline back.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "site/match/match.hpp"

namespace crownhead::match {

// Of one player, with their invitations and searches.
inline constexpr int most_slow_matches = 50;

// For an opponent, by invitation or search.
inline constexpr int days_of_waiting = 14;

// What a live slow match waits for: a move, or else an opponent.
struct Wait {
  std::optional<Seat> mover;
  int ply = 0;
  Instant since;
  Millis allowance{};

  Instant earliest_end() const { return since + allowance; }
  Instant earliest_warning() const { return earliest_end() - allowance / 4; }

  bool operator==(const Wait&) const = default;
};

Wait wait_of(const Match& match);

// A while that counts against no deadline.
struct Stoppage {
  Instant from;
  Instant to;

  bool operator==(const Stoppage&) const = default;
};

using Stoppages = std::vector<Stoppage>;

// The first millisecond that is too late. Time in which both stand still counts once.
Instant deadline_of(const Wait& wait, std::span<const Stoppage> outages,
                    std::span<const Stoppage> holidays);

// When the mover is told that the deadline is near: with a quarter of their time left, or a day.
Instant warning_of(const Wait& wait, Instant deadline, Millis day);

}  // namespace crownhead::match
