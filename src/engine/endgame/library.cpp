#include "engine/endgame/library.hpp"

#include <algorithm>

namespace crownhead::engine::endgame {
namespace {

constexpr int pieces_always_afforded = 3;

// A position costs about as much as two nodes, and a depth about twice the one before.
std::uint64_t positions_afforded(const Task& task, int pieces) {
  if (pieces <= pieces_always_afforded) return most_positions_on_demand;
  const std::uint64_t by_depth = std::uint64_t{1024} << std::clamp(task.depth, 0, 20);
  return std::min({most_positions_on_demand, task.nodes, by_depth});
}

bool must_stop(const Task& task) {
  if (task.is_interrupted && task.is_interrupted()) return true;
  return task.time && task.time_spent() >= std::min(task.time->usual, task.time->most) * 3 / 4;
}

}  // namespace

void Library::prepare_for(const Position& position, const Task& task) {
  const Slice root = slice_of(draughts::placement_of<Bits128>(position));
  if (root.pieces() > most_pieces_tabled) return;

  std::vector<Slice> missing;
  std::uint64_t positions = 0;
  for (const Slice slice : slices_up_to(root.pieces())) {
    if (!may_lead_to(root, slice) || database_.find(slice) != nullptr) continue;
    missing.push_back(slice);
    positions += Index(database_.variant(), slice).size();
  }
  if (positions > positions_afforded(task, root.pieces())) return;

  for (const Slice slice : missing) {
    if (database_.find(slice) != nullptr) continue;
    if (must_stop(task)) return;
    if (!solver_ || being_solved_ != slice) solver_ = solver_for(database_, slice);
    being_solved_ = slice;
    while (solver_->step()) {
      if (must_stop(task)) return;
    }
    for (SliceTable& table : solver_->take_tables()) database_.add(std::move(table));
    solver_.reset();
  }
}

}  // namespace crownhead::engine::endgame
