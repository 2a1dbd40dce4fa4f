// The criteria of a Swiss round, as costs: each outweighs all those after it.
#pragma once

#include "site/pairing/entrant.hpp"
#include "site/pairing/matching.hpp"

namespace crownhead::pairing {

// A player among those on the same score.
struct Placed {
  const Entrant& entrant;
  std::size_t place;  // from 0
  std::size_t group_size;
};

// For choosing who leaves their score group, and whom they meet.
Cost cost_in_field(const Placed& higher, const Placed& lower);
Cost cost_of_bye(const Placed& player);

// For pairing those who stay in one group: the top half against the bottom half.
Cost cost_in_group(const Placed& higher, const Placed& lower);

}  // namespace crownhead::pairing
