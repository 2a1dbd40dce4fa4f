// An engine's tables: those that it was given, and the small ones that it builds as it needs them.
#pragma once

#include <memory>
#include <utility>

#include "engine/endgame/solver.hpp"
#include "engine/task.hpp"

namespace crownhead::engine::endgame {

// The most positions that are solved for one ending. Each keeps two bytes.
inline constexpr std::uint64_t most_positions_on_demand = 5'000'000;

// It serves one thought at a time, and may outlive an engine.
class Library {
 public:
  explicit Library(Database database) : database_(std::move(database)) {}
  Library(const Library&) = delete;

  const Database& database() const { return database_; }

  // Builds what the position can lead to, if the task can afford it. When three quarters of its
  // time have gone or it is interrupted, the rest is left for the next call.
  void prepare_for(const Position& position, const Task& task);

 private:
  Database database_;
  std::unique_ptr<Solver> solver_;
  Slice being_solved_;
};

}  // namespace crownhead::engine::endgame
