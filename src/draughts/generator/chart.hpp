// Every legal capture with one route for each, in any position however tangled.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "draughts/generator/jumps.hpp"

namespace crownhead::draughts {

struct Chart {
  Rank rank = 0;
  std::map<Move, std::vector<Square>> paths;
};

// The work grows with the sets of pieces that can be taken, not with the routes. Each thread
// keeps its last few costly charts, so that asking again about a position costs next to nothing.
std::shared_ptr<const Chart> chart_of(const Variant& variant, const Position& position);

}  // namespace crownhead::draughts
