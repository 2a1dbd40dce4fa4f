// The computer player: one search for all the variants.
#pragma once

#include <cstddef>
#include <memory>

#include "games/draughts/engine/search/memory.hpp"
#include "games/draughts/engine/task.hpp"

namespace crownhead::engine {

namespace endgame {
class Library;
}

class Engine {
 public:
  // Without a library of endgames, it starts one of its own.
  explicit Engine(std::size_t table_bytes, std::shared_ptr<endgame::Library> endgames = {});

  // It remembers what it finds, so one engine serves one variant and one noise. With one thread
  // and no time limit, the report depends only on what it has been asked. The variant must pass
  // `check_playable`.
  Report think(const Line& line, const Task& task);

  // Drops what its searches have found.
  void forget() { memory_.clear(); }

 private:
  Memory memory_;
  std::shared_ptr<endgame::Library> endgames_;
};

}  // namespace crownhead::engine
