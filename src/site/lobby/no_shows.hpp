// A player who keeps leaving quick matches before they start waits before the next search.
#pragma once

#include "base/result.hpp"
#include "base/time.hpp"

namespace crownhead::lobby {

// Missed ready checks, missed first moves and aborts, each within `no_show_memory` of the next.
struct NoShows {
  int count = 0;
  Instant last;

  bool operator==(const NoShows&) const = default;
};

inline constexpr Millis no_show_memory = 3h;

NoShows with_one_more(NoShows earlier, Instant now);

// Two cost nothing. The third costs `first_wait`, and each later one twice the last, up to 32
// times that. Fails with "cooling_down".
Result<> allows_search(NoShows no_shows, Millis first_wait, Instant now);

}  // namespace crownhead::lobby
