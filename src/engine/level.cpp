#include "engine/level.hpp"

#include <algorithm>

#include "engine/engine.hpp"

namespace crownhead::engine {

Report think_at(const Level& level, std::uint64_t seed, const Line& line, Task task) {
  constexpr std::uint64_t bytes_per_node = 16;
  constexpr std::uint64_t most_nodes_kept = 1 << 20;
  task.nodes = level.nodes;
  task.noise = {.most = level.noise, .seed = seed};
  if (level.judgement == Judgement::features && !task.network) task.network = nullptr;
  Engine engine(static_cast<std::size_t>(std::min(level.nodes, most_nodes_kept) * bytes_per_node));
  return engine.think(line, task);
}

}  // namespace crownhead::engine
