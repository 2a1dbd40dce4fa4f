// The computer player: one search for all twelve variants.
#pragma once

#include <cstddef>

#include "engine/search/table.hpp"
#include "engine/task.hpp"

namespace crownhead::engine {

class Engine {
 public:
  explicit Engine(std::size_t table_bytes) : table_(table_bytes) {}

  // With one thread and no time limit, the report depends only on what was asked since `forget`.
  Report think(const Line& line, const Task& task);

  // What it has learned of one variant, or under one noise, misleads it in another.
  void forget() { table_.clear(); }

 private:
  Table table_;
};

}  // namespace crownhead::engine
