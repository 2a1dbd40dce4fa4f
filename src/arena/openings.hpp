// Varied and fair starts for games between programs.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/line.hpp"

namespace crownhead::arena {

// A few random plies each, ending in different positions that a short search finds about level.
std::vector<engine::Line> draw_openings(const engine::Variant& variant, std::size_t count,
                                        std::uint64_t seed);

}  // namespace crownhead::arena
