// The generator is written once, over a `Rules` type that tells it the variant and the side to
// move. FixedRules tells the compiler, for speed; OpenRules tells at run time, for small code.
#pragma once

#include <type_traits>
#include <utility>

#include "games/draughts/rules/generator/direction.hpp"
#include "games/draughts/rules/variant.hpp"

namespace crownhead::draughts {

constexpr std::size_t step_directions(const Variant& variant) {
  return variant.step_lines == StepLines::all_eight ? 8 : 4;
}

constexpr std::size_t capture_directions(const Variant& variant) {
  return variant.capture_lines == CaptureLines::all_eight ? 8 : 4;
}

template <const Variant& Game, Side Mover>
class FixedRules {
 public:
  using Bits = std::conditional_t<(Game.board.squares().bits >> 64) == 0, Bits64, Bits128>;

  static constexpr const Variant& variant() { return Game; }
  static constexpr Side side() { return Mover; }
  static constexpr FixedRules<Game, opponent_of(Mover)> opponent() { return {}; }

  template <typename Visit>
  [[gnu::always_inline]] static void for_each_step_direction(Visit visit) {
    unroll(visit, std::make_index_sequence<step_directions(Game)>());
  }

  template <typename Visit>
  [[gnu::always_inline]] static void for_each_capture_direction(Visit visit) {
    unroll(visit, std::make_index_sequence<capture_directions(Game)>());
  }

 private:
  static constexpr Compass compass = compass_of(Game.board);

  template <typename Visit, std::size_t... Index>
  [[gnu::always_inline]] static void unroll(Visit& visit, std::index_sequence<Index...>) {
    [[clang::always_inline]] (visit(compass[Index]), ...);
  }
};

class OpenRules {
 public:
  using Bits = Bits128;

  OpenRules(const Variant& variant, Side side)
      : variant_(&variant), side_(side), compass_(compass_of(variant.board)) {}

  const Variant& variant() const { return *variant_; }
  Side side() const { return side_; }
  OpenRules opponent() const { return {*variant_, opponent_of(side_)}; }

  template <typename Visit>
  void for_each_step_direction(Visit visit) const {
    const std::size_t directions = step_directions(*variant_);
    for (std::size_t index = 0; index < directions; ++index) visit(compass_[index]);
  }

  template <typename Visit>
  void for_each_capture_direction(Visit visit) const {
    const std::size_t directions = capture_directions(*variant_);
    for (std::size_t index = 0; index < directions; ++index) visit(compass_[index]);
  }

 private:
  const Variant* variant_;
  Side side_;
  Compass compass_;
};

template <typename Rules>
using BitsOf = typename Rules::Bits;

template <typename Rules>
constexpr BitsOf<Rules> crowning_row(const Rules& rules) {
  return BitsOf<Rules>(rules.variant().board.crowning_row(rules.side()).bits);
}

template <typename Rules>
constexpr bool kings_fly(const Rules& rules) {
  return rules.variant().kings == Kings::flying;
}

}  // namespace crownhead::draughts
