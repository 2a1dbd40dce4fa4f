// A set of stands, in which those that have the same future are kept as one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "games/draughts/rules/generator/jumps.hpp"

namespace crownhead::draughts {

// Where a longer capture always outranks a shorter one and the order of the jumps is nothing to
// the rank, it is only the pieces taken that tell routes apart, and not the way they came. Every
// variant that can have a vast number of routes is of this kind.
constexpr bool routes_merge(const Variant& variant) {
  return longer_outranks(variant) && !heeds(variant, Priority::earliest_kings);
}

template <typename Bits>
[[gnu::always_inline]] inline bool are_alike(const Variant& variant, const Stand<Bits>& left,
                                             const Stand<Bits>& right) {
  if (left.taken != right.taken || left.king != right.king) return false;
  if (forbids_turning_back(variant) && left.heading != right.heading) return false;
  return routes_merge(variant) ||
         (left.squares == right.squares && left.king_order == right.king_order);
}

// Each call names the variant, so that the comparisons fold away where it is a constant.
template <typename Bits>
class StandTable {
 public:
  // The squares of all the stands like this one that have been added.
  Bits squares_like(const Variant& variant, const Stand<Bits>& stand) const {
    const std::uint32_t entry = slots_[slot_of(variant, stand)];
    return entry == 0 ? 0 : stands_[entry - 1].squares;
  }

  [[gnu::always_inline]] void add(const Variant& variant, const Stand<Bits>& stand) {
    std::uint32_t& entry = slots_[slot_of(variant, stand)];
    if (entry != 0) {
      stands_[entry - 1].squares |= stand.squares;
      return;
    }
    stands_.push_back(stand);
    entry = static_cast<std::uint32_t>(stands_.size());
    if (stands_.size() * 4 > slots_.size()) grow(variant);
  }

  // Leaves the table empty.
  std::vector<Stand<Bits>> release() {
    std::fill(slots_.begin(), slots_.end(), 0);
    return std::exchange(stands_, {});
  }

 private:
  [[gnu::always_inline]] std::size_t slot_of(const Variant& variant,
                                             const Stand<Bits>& stand) const {
    constexpr Bits64 golden = 0x9e3779b97f4a7c15;
    const Bits64 key = Bits64(stand.taken) + Bits64(Bits128(stand.taken) >> 64) * golden;
    auto slot = static_cast<std::size_t>((key * golden) >> (64 - slot_bits_));
    while (slots_[slot] != 0 && !are_alike(variant, stands_[slots_[slot] - 1], stand)) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  [[gnu::noinline]] void grow(const Variant& variant) {
    slot_bits_ += 2;
    slots_.assign(std::size_t{1} << slot_bits_, 0);
    std::uint32_t entry = 0;
    for (const Stand<Bits>& stand : stands_) slots_[slot_of(variant, stand)] = ++entry;
  }

  int slot_bits_ = 5;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(32);  // 0, or an index plus 1
  std::vector<Stand<Bits>> stands_;
};

}  // namespace crownhead::draughts
