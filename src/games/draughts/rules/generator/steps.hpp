// Moves that take nothing.
#pragma once

#include "games/draughts/rules/generator/placement.hpp"

namespace crownhead::draughts {

// The king, if any, that has used up its quiet moves in a row.
template <typename Rules>
constexpr BitsOf<Rules> resting_king(const Rules& rules, const PlacementOf<Rules>& placement) {
  const int limit = rules.variant().king_move_limit;
  if (limit == 0 || placement.own_run.moves < limit || placement.own_men() == 0) return 0;
  return bit_of<BitsOf<Rules>>(placement.own_run.king);
}

template <typename Rules>
constexpr bool men_step_towards(const Rules& rules, const Direction& direction) {
  return rules.variant().step_lines == StepLines::all_eight
             ? direction.is_forward_for(rules.side())
             : !direction.is_backward_for(rules.side());
}

// Calls `visit(ends, direction)` with the squares that men can step to in each direction.
template <typename Rules, typename Visit>
[[gnu::always_inline]] inline void for_each_wave_of_men(const Rules& rules,
                                                        const PlacementOf<Rules>& placement,
                                                        Visit visit) {
  const auto empty = empty_squares(rules, placement);
  rules.for_each_step_direction([&](const Direction& direction) {
    if (!men_step_towards(rules, direction)) return;
    [[clang::always_inline]] visit(ahead(placement.own_men(), direction) & empty, direction);
  });
}

// Calls `visit(ends, direction, length)` with the squares in front of the lines of two men or
// more, in each direction and of each length.
template <typename Rules, typename Visit>
[[gnu::always_inline]] inline void for_each_wave_of_lines(const Rules& rules,
                                                          const PlacementOf<Rules>& placement,
                                                          Visit visit) {
  if (rules.variant().men_step == MenStep::alone) return;
  for_each_wave_of_men(rules, placement, [&](BitsOf<Rules> ends, const Direction& direction) {
    auto backed = ahead(placement.own_men(), direction);
    for (int length = 2; ends != 0; ++length) {
      backed = ahead(backed, direction);
      ends &= backed;
      [[clang::always_inline]] visit(ends, direction, length);
    }
  });
}

// Calls `visit(ends, direction, distance)` with the squares that kings can reach in each
// direction at each distance.
template <typename Rules, typename Visit>
[[gnu::always_inline]] inline void for_each_wave_of_kings(const Rules& rules,
                                                          const PlacementOf<Rules>& placement,
                                                          Visit visit) {
  const auto kings = placement.own_kings() & ~resting_king(rules, placement);
  if (kings == 0) return;
  const auto empty = empty_squares(rules, placement);
  rules.for_each_step_direction([&](const Direction& direction) {
    auto ends = kings;
    int distance = 0;
    do {
      ends = ahead(ends, direction) & empty;
      [[clang::always_inline]] visit(ends, direction, ++distance);
    } while (kings_fly(rules) && ends != 0);
  });
}

template <typename Rules>
[[gnu::always_inline]] inline int count_steps(const Rules& rules,
                                              const PlacementOf<Rules>& placement) {
  int steps = 0;
  const auto add = [&](BitsOf<Rules> ends, const auto&...) { steps += count(ends); };
  for_each_wave_of_men(rules, placement, add);
  for_each_wave_of_lines(rules, placement, add);
  for_each_wave_of_kings(rules, placement, add);
  return steps;
}

template <typename Rules, typename Visit>
[[gnu::always_inline]] inline void for_each_step(const Rules& rules,
                                                 const PlacementOf<Rules>& placement,
                                                 Visit visit) {
  using Bits = BitsOf<Rules>;
  for_each_wave_of_men(rules, placement, [&](Bits ends, const Direction& direction) {
    for (; ends != 0; ends &= ends - 1) {
      const Bits to = lowest_bit(ends);
      [[clang::always_inline]] visit(
          Ply<Bits>{behind(to, direction), to, 0, to & crowning_row(rules)});
    }
  });
  for_each_wave_of_lines(rules, placement, [&](Bits ends, const Direction& way, int length) {
    for (; ends != 0; ends &= ends - 1) {
      const Bits to = lowest_bit(ends);
      const Bits from = Bits{1} << (lowest_index(to) - length * way.shift);
      [[clang::always_inline]] visit(Ply<Bits>{from, to, 0, to & crowning_row(rules)});
    }
  });
  for_each_wave_of_kings(rules, placement, [&](Bits ends, const Direction& way, int distance) {
    for (; ends != 0; ends &= ends - 1) {
      const Bits to = lowest_bit(ends);
      const Bits from = Bits{1} << (lowest_index(to) - distance * way.shift);
      [[clang::always_inline]] visit(Ply<Bits>{from, to, 0, to});
    }
  });
}

}  // namespace crownhead::draughts
