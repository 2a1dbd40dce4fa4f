// The order in which moves are tried: the sooner the best comes, the less there is to search.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "engine/search/generator.hpp"
#include "engine/search/node.hpp"
#include "engine/search/table.hpp"

namespace crownhead::engine {

// How well each quiet move has done lately, wherever it was tried.
template <typename Bits>
class History {
 public:
  static constexpr int most = 1 << 13;

  int merit(Side side, const Ply<Bits>& ply) const { return merits_[index_of(side, ply)]; }

  // The nearer a merit is to its bound, the less it moves that way.
  void reward(Side side, const Ply<Bits>& ply, int bonus) {
    std::int16_t& merit = merits_[index_of(side, ply)];
    merit = static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / most);
  }

 private:
  static constexpr std::size_t squares = 8 * sizeof(Bits);

  static std::size_t index_of(Side side, const Ply<Bits>& ply) {
    const auto row = static_cast<std::size_t>(side) * squares + lowest_index(ply.from);
    return row * squares + lowest_index(ply.to);
  }

  std::array<std::int16_t, 2 * squares * squares> merits_{};
};

// Hands out a node's moves, the most promising first. It sorts only as far as it is asked, since
// the first move often ends the node.
template <typename Bits>
class Picker {
 public:
  Picker(const Node<Bits>& node, const Plies<Bits>& plies, const History<Bits>& history,
         Choice favourite) {
    const std::size_t size = std::min<std::size_t>(plies.size(), no_choice);
    for (std::size_t index = 0; index < size; ++index) {
      const int merit = index == favourite ? top : merit_of(node, plies[index], history);
      ranked_.push_back(merit * choices + static_cast<int>(index));
    }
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

  static int merit_of(const Node<Bits>& node, const Ply<Bits>& ply, const History<Bits>& history) {
    const Bits kings = node.placement.kings;
    const int crowns = ply.king != 0 && (ply.from & kings) == 0 ? 1 : 0;
    if (ply.taken != 0) return count(ply.taken) + count(ply.taken & kings) + crowns;
    return history.merit(node.side, ply) + crowns * History<Bits>::most;
  }

  draughts::List<int, 64> ranked_;  // a merit above a choice
  std::size_t tried_ = 0;
};

}  // namespace crownhead::engine
