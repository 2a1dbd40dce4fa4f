// The computer player: one search for all twelve variants.
#pragma once

#include <cstddef>

#include "engine/search/table.hpp"
#include "engine/task.hpp"

namespace crownhead::engine {

class Engine {
 public:
  explicit Engine(std::size_t table_bytes) : table_(table_bytes) {}

  // It remembers what it finds, so one engine serves one variant and one noise. With one thread
  // and no time limit, the report depends only on what it has been asked.
  Report think(const Line& line, const Task& task);

  // Drops what its searches have found.
  void forget() { table_.clear(); }

 private:
  Table table_;
};

}  // namespace crownhead::engine
