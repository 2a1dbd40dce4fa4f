// The legal moves of a placement: the entry for code that is compiled once per variant.
#pragma once

#include "games/draughts/rules/generator/captures.hpp"
#include "games/draughts/rules/generator/steps.hpp"

namespace crownhead::draughts {

// Calls `visit(ends, direction)` with the squares that men can jump to in each direction.
template <typename Rules, typename Visit>
[[gnu::always_inline]] inline void for_each_wave_of_jumps(const Rules& rules,
                                                          const PlacementOf<Rules>& placement,
                                                          Visit visit) {
  const auto empty = empty_squares(rules, placement);
  rules.for_each_capture_direction([&](const Direction& direction) {
    if (!men_capture_towards(rules, direction)) return;
    const auto men =
        placement.own_men() & take_offs(prey_of_men(rules, placement), empty, direction);
    [[clang::always_inline]] visit(ahead(ahead(men, direction), direction), direction);
  });
}

// Most captures are single jumps by men, all of one rank, and need no search.
enum class Duty { step, jump_once, search };

template <typename Rules>
[[gnu::always_inline]] inline Duty duty_in(const Rules& rules,
                                           const PlacementOf<Rules>& placement) {
  if (a_king_can_capture(rules, placement)) return Duty::search;
  const auto take_offs = take_offs_of_men(rules, placement);
  if ((placement.own_men() & take_offs) == 0) return Duty::step;

  const Variant& variant = rules.variant();
  BitsOf<Rules> landings = 0;
  BitsOf<Rules> victims = 0;
  for_each_wave_of_jumps(rules, placement, [&](BitsOf<Rules> ends, const Direction& direction) {
    landings |= ends;
    victims |= behind(ends, direction);
  });
  auto complications = landings & take_offs;
  if (variant.crowning == Crowning::in_passing) complications |= landings & crowning_row(rules);
  if (prefers_taking_kings(variant)) complications |= victims & placement.kings;
  return complications == 0 ? Duty::jump_once : Duty::search;
}

constexpr bool may_step(const Variant& variant, Duty duty) {
  return duty == Duty::step || variant.capturing == Capturing::optional;
}

// Returns the work of the search for captures, if there was one.
template <typename Rules, typename Visit>
[[gnu::always_inline]] inline std::size_t for_each_move(const Rules& rules,
                                                        const PlacementOf<Rules>& placement,
                                                        Visit visit) {
  using Bits = BitsOf<Rules>;
  if (is_won_by_crowning(rules.variant(), placement)) return 0;
  const Duty duty = duty_in(rules, placement);
  if (may_step(rules.variant(), duty)) for_each_step(rules, placement, visit);
  if (duty == Duty::jump_once) {
    for_each_wave_of_jumps(rules, placement, [&](Bits ends, const Direction& direction) {
      for (; ends != 0; ends &= ends - 1) {
        const Bits to = lowest_bit(ends);
        const Bits victim = behind(to, direction);
        [[clang::always_inline]] visit(
            Ply<Bits>{behind(victim, direction), to, victim, to & crowning_row(rules)});
      }
    });
  } else if (duty == Duty::search) {
    const CaptureSearch search(rules, placement);
    for (const Ply<Bits>& ply : search.captures()) {
      [[clang::always_inline]] visit(ply);
    }
    return search.work();
  }
  return 0;
}

template <typename Rules>
[[gnu::always_inline]] inline std::size_t count_moves(const Rules& rules,
                                                      const PlacementOf<Rules>& placement) {
  if (is_won_by_crowning(rules.variant(), placement)) return 0;
  const Duty duty = duty_in(rules, placement);
  std::size_t moves = may_step(rules.variant(), duty) ? count_steps(rules, placement) : 0;
  if (duty == Duty::step) return moves;
  if (duty == Duty::search) return moves + CaptureSearch(rules, placement).captures().size();
  for_each_wave_of_jumps(rules, placement,
                         [&](BitsOf<Rules> ends, const Direction&) { moves += count(ends); });
  return moves;
}

}  // namespace crownhead::draughts
