// Who plays whom next, in each format.
#pragma once

#include "site/tournament/tournament.hpp"

namespace crownhead::tournament {

// The next round of a Swiss or a round robin, or why there is none.
std::variant<Paired, Ending> next_round(const Tournament& tournament);

// Whether an arena would pair this entrant now, if they are there.
bool waits_for_a_game(const Tournament& tournament, Number entrant, Instant now);

// Pairs as many of those who wait as it can, each near their own standing.
std::vector<pairing::Pair> pair_arena(const Tournament& tournament, std::vector<Number> waiting,
                                      Instant now);

}  // namespace crownhead::tournament
