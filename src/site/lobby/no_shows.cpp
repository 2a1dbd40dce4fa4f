#include "site/lobby/no_shows.hpp"

#include <algorithm>
#include <string>

namespace crownhead::lobby {

NoShows with_one_more(NoShows earlier, Instant now) {
  return {now - earlier.last < no_show_memory ? earlier.count + 1 : 1, now};
}

Result<> allows_search(NoShows no_shows, Millis first_wait, Instant now) {
  constexpr int forgiven = 2;
  constexpr int most_doublings = 5;
  if (no_shows.count <= forgiven) return Done{};
  const Millis wait = first_wait * (1 << std::min(no_shows.count - forgiven - 1, most_doublings));
  const Millis left = no_shows.last + wait - now;
  if (left <= 0ms) return Done{};

  // In a figure that a sentence can say.
  const Millis shown = left > 1min ? Millis{std::chrono::ceil<std::chrono::minutes>(left)}
                                   : std::chrono::ceil<std::chrono::seconds>(left);
  return Error{"cooling_down",
               "Several of your matches never got going. You can search again in " +
                   std::to_string(shown / 1s) + " seconds.",
               {{"wait_ms", shown.count()}}};
}

}  // namespace crownhead::lobby
