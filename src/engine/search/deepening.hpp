// Iterative deepening: searches one ply deeper each time, until the task's limits are met.
#pragma once

#include "engine/endgame/probe.hpp"
#include "engine/search/memory.hpp"
#include "engine/task.hpp"

namespace crownhead::engine {

// The line's last position has a legal move, and its board needs `Bits`.
template <typename Bits>
Report deepen(const Line& line, const Task& task, Memory& memory, const endgame::Probe& probe);

}  // namespace crownhead::engine
