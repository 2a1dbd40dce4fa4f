#include "site/match/slow.hpp"

#include <algorithm>
#include <iterator>

namespace crownhead::match {

Wait wait_of(const Match& match) {
  if (match.phase == Phase::waiting) {
    return {.since = match.invited_since, .allowance = match.rules().challenge};
  }
  return {match.state->turn(), match.plies(), match.turn_since, match.time_for_a_slow_move()};
}

Instant deadline_of(const Wait& wait, std::span<const Stoppage> outages,
                    std::span<const Stoppage> holidays) {
  Stoppages stoppages;
  for (const auto some : {outages, holidays}) {
    std::ranges::copy_if(some, std::back_inserter(stoppages),
                         [&](const Stoppage& one) { return one.to > wait.since; });
  }
  std::ranges::sort(stoppages, {}, &Stoppage::from);

  Instant deadline = wait.earliest_end();
  Instant counted_to = wait.since;
  for (const auto& [from, to] : stoppages) {
    if (from >= deadline) break;
    deadline += std::max(to - std::max(from, counted_to), 0ms);
    counted_to = std::max(counted_to, to);
  }
  return deadline;
}

Instant warning_of(const Wait& wait, Instant deadline, Millis day) {
  return deadline - std::min(wait.earliest_end() - wait.earliest_warning(), day);
}

}  // namespace crownhead::match
