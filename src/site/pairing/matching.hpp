// The cheapest way to pair off all the nodes of a graph. LEMON does the work.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace crownhead::pairing {

// Wide enough to hold many criteria, each in bits of its own. It must stay under 2^112.
using Cost = __int128;

struct Edge {
  std::size_t one;
  std::size_t other;
  Cost cost = 0;
};

// Each node's mate, or nothing if some node must be left out.
std::optional<std::vector<std::size_t>> cheapest_matching(std::size_t nodes,
                                                          std::span<const Edge> edges);

}  // namespace crownhead::pairing
