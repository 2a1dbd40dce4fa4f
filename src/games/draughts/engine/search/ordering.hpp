// The order in which moves are tried: the sooner the best comes, the less there is to search.
#pragma once

#include <algorithm>
#include <span>

#include "games/draughts/engine/search/generator.hpp"
#include "games/draughts/engine/search/history.hpp"
#include "games/draughts/engine/search/node.hpp"
#include "games/draughts/engine/search/table.hpp"

namespace crownhead::engine {

// Hands out a node's moves, the most promising first. It sorts only as far as it is asked, since
// the first move often ends the node.
template <typename Bits>
class Picker {
 public:
  Picker(const Node<Bits>& node, const Plies<Bits>& plies, const History& history,
         Choice favourite) {
    const std::size_t size = std::min<std::size_t>(plies.size(), no_choice);
    for (std::size_t index = 0; index < size; ++index) {
      const int merit = index == favourite ? top : merit_of(node, plies[index], history);
      ranked_.push_back(merit * choices + static_cast<int>(index));
    }
  }

  // Before the first `next`.
  void leave_out(std::span<const Choice> unwanted) {
    draughts::List<int, 64> kept;
    for (const int entry : ranked_) {
      if (std::ranges::count(unwanted, static_cast<Choice>(entry)) == 0) kept.push_back(entry);
    }
    ranked_ = kept;
  }

  // `no_choice` after the last.
  Choice next() {
    if (tried_ == ranked_.size()) return no_choice;
    int* const first = ranked_.begin() + tried_++;
    std::iter_swap(first, std::max_element(first, ranked_.end()));
    return static_cast<Choice>(*first);
  }

  int tried() const { return static_cast<int>(tried_); }
  Choice tried_at(int place) const { return static_cast<Choice>(ranked_[place]); }

 private:
  static constexpr int choices = 1 << 16;
  static constexpr int top = (1 << 15) - 1;

  static int merit_of(const Node<Bits>& node, const Ply<Bits>& ply, const History& history) {
    const Bits kings = node.placement.kings;
    const int crowns = ply.king != 0 && (ply.from & kings) == 0 ? 1 : 0;
    if (ply.taken != 0) return count(ply.taken) + count(ply.taken & kings) + crowns;
    return history.merit(node, ply) + crowns * History::most;
  }

  draughts::List<int, 64> ranked_;  // a merit above a choice
  std::size_t tried_ = 0;
};

}  // namespace crownhead::engine
