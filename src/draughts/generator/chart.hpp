// Every legal capture with one route for each, in any position however tangled.
#pragma once

#include <memory>
#include <vector>

#include "draughts/generator/jumps.hpp"

namespace crownhead::draughts {

struct ChartedCapture {
  Move move;
  std::vector<Square> path;
};

struct Chart {
  Rank rank = 0;
  std::vector<ChartedCapture> captures;
};

// The work grows with the sets of pieces that can be taken, not with the routes. Each thread
// keeps its last few costly charts, so that asking again about a position costs next to nothing.
std::shared_ptr<const Chart> chart_of(const Variant& variant, const Position& position);

}  // namespace crownhead::draughts
