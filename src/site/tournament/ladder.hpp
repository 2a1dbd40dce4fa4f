// A club's ladder: Glicko-2 over the games of its tournaments, apart from the site's ratings.
#pragma once

#include <span>
#include <vector>

#include "site/rating/policy.hpp"
#include "site/tournament/score.hpp"

namespace crownhead::tournament {

struct LadderGame {
  std::array<PlayerId, 2> players{};  // by seat
  Score score{};                      // of a game that was played
  Instant ended;
};

struct Rung {
  PlayerId player{};
  rating::Rating rating;
};

// From the games in order. The best come first, and those with a provisional rating after the
// rest.
std::vector<Rung> ladder_of(const rating::Policy& policy, std::span<const LadderGame> games);

}  // namespace crownhead::tournament
