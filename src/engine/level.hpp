// The eight levels of play. They are set by nodes and noise, and so play alike on every device.
#pragma once

#include <array>
#include <cstdint>

#include "engine/task.hpp"

namespace crownhead::engine {

// Few nodes make a player overlook combinations, and noise makes it misjudge what it sees. So a
// mistake is always a move that looked almost as good as the best.
struct Level {
  std::uint64_t nodes;
  Score noise;
};

// The top level's trace of noise only varies its games.
inline constexpr std::array<Level, 8> levels{{
    {.nodes = 1, .noise = 260},
    {.nodes = 30, .noise = 150},
    {.nodes = 120, .noise = 100},
    {.nodes = 400, .noise = 70},
    {.nodes = 1'500, .noise = 50},
    {.nodes = 5'000, .noise = 34},
    {.nodes = 20'000, .noise = 20},
    {.nodes = 300'000, .noise = 2},
}};

// Thinks with a fresh mind, so that the move depends only on the line, the level and the seed.
// `task` may add a time limit.
Report think_at(const Level& level, std::uint64_t seed, const Line& line, Task task = {});

}  // namespace crownhead::engine
