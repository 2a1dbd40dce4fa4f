// The eight levels of play. They are set by nodes and noise, and so play alike on every device.
#pragma once

#include <array>
#include <cstdint>

#include "engine/task.hpp"

namespace crownhead::engine {

// A variant with no network is always judged by its features.
enum class Judgement { features, network };

// Few nodes make a player overlook combinations, and noise makes it misjudge what it sees. So a
// mistake is always a move that looked almost as good as the best.
struct Level {
  std::uint64_t nodes;
  Score noise;
  Judgement judgement = Judgement::network;
};

// The top level's trace of noise only varies its games.
inline constexpr std::array<Level, 8> levels{{
    {.nodes = 1, .noise = 340, .judgement = Judgement::features},
    {.nodes = 40, .noise = 150, .judgement = Judgement::features},
    {.nodes = 200, .noise = 90, .judgement = Judgement::features},
    {.nodes = 500, .noise = 65, .judgement = Judgement::features},
    {.nodes = 1'200, .noise = 50, .judgement = Judgement::features},
    {.nodes = 4'000, .noise = 34, .judgement = Judgement::features},
    {.nodes = 15'000, .noise = 22, .judgement = Judgement::features},
    {.nodes = 200'000, .noise = 2},
}};

// Thinks with a fresh mind, so that the move depends only on the line, the level and the seed.
// `task` may add a time limit.
Report think_at(const Level& level, std::uint64_t seed, const Line& line, Task task = {});

}  // namespace crownhead::engine
