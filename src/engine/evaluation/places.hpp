// What a piece is worth on each square, worked out once from the weights.
#pragma once

#include <array>

#include "engine/evaluation/weights.hpp"

namespace crownhead::engine {

struct Place {
  Phased man;
  Phased king;
  int lean;  // to the right of the middle, in half columns
};

struct Places {
  std::array<Place, 128> squares;
  int men_at_start;
  int lean_at_start;
};

Places places_of(const Variant& variant, const Weights& weights, Side side);

}  // namespace crownhead::engine
