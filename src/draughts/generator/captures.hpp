// The legal captures of a position.
#pragma once

#include <algorithm>

#include "draughts/generator/jumps.hpp"
#include "draughts/list.hpp"

namespace crownhead::draughts {

template <typename Bits>
using PlyList = List<Ply<Bits>, 32>;

template <typename Rules>
class CaptureSearch {
 public:
  using Bits = BitsOf<Rules>;

  CaptureSearch(const Rules& rules, const Placement<Bits>& placement) {
    Bits pieces = placement.own_men() & take_offs_of_men(rules, placement);
    pieces |= placement.own_kings();
    for (; pieces != 0; pieces &= pieces - 1) {
      const Capturer<Rules> capturer(rules, placement, lowest_bit(pieces));
      extend(capturer, capturer.start());
    }
  }

  const PlyList<Bits>& captures() const { return captures_; }
  Rank rank() const { return rank_; }

 private:
  void extend(const Capturer<Rules>& capturer, const Stand<Bits>& stand) {
    const auto go_on = [&](const Stand<Bits>& next) { extend(capturer, next); };
    if (!capturer.for_each_jump(stand, go_on) && stand.taken != 0) record(capturer, stand);
  }

  void record(const Capturer<Rules>& capturer, const Stand<Bits>& stand) {
    const Rank rank = capturer.rank(stand);
    if (rank < rank_) return;
    if (rank > rank_) captures_.clear();
    rank_ = rank;
    for (Bits ends = stand.squares; ends != 0; ends &= ends - 1) {
      const Ply<Bits> ply = capturer.finish(stand, lowest_bit(ends));
      if (std::ranges::find(captures_, ply) == captures_.end()) captures_.push_back(ply);
    }
  }

  PlyList<Bits> captures_;
  Rank rank_ = 0;
};

}  // namespace crownhead::draughts
