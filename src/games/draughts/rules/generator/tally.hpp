// Counts a position's moves without listing them and without a branch, so that vector
// instructions can do it for several positions at once. It leaves the rarer kinds to the
// generator.
#pragma once

#include <array>

#include "games/draughts/rules/generator/generator.hpp"

namespace crownhead::draughts {

struct Tally {
  Bits64 moves;
  Bits64 doubts;  // unless this is zero, `moves` is not to be trusted
};

// Follows all the men's captures together, a jump at a time.
template <typename Rules>
class JumpWaves {
 public:
  // Until a route is long enough to close a circle, it can meet nothing that it has disturbed.
  static constexpr int sure_jumps = capture_directions(Rules::variant()) == 4 ? 3 : 2;

  [[gnu::always_inline]] explicit JumpWaves(const Placement<Bits64>& placement)
      : prey_(prey_of_men(Rules(), placement)),
        empty_(empty_squares(Rules(), placement)),
        men_(placement.own),
        kings_(placement.kings),
        front_(placement.own) {}

  // Returns the number of routes that are now one jump longer.
  [[gnu::always_inline]] Bits64 advance() {
    std::array<Bits64, 8> next{};
    Bits64 front = 0;
    Bits64 shared = 0;
    Bits64 routes = 0;
    went_on_ = 0;
    Rules::for_each_capture_direction([&](const Direction& direction) {
      if (!men_capture_towards(Rules(), direction)) return;
      const Bits64 able = take_offs(prey_, empty_, direction);
      const Bits64 leaving = front_ & able & ~arrivals_[direction.opposite()];
      const Bits64 victims = ahead(leaving, direction);
      const Bits64 landings = ahead(victims, direction);
      doubts_ |= shared_ & able;
      if (prefers_taking_kings(Rules::variant())) doubts_ |= victims & kings_;
      went_on_ |= leaving;
      next[direction.index] = landings;
      shared |= front & landings;
      front |= landings;
      routes += count(landings);
    });
    if (Rules::variant().crowning == Crowning::in_passing)
      doubts_ |= front & crowning_row(Rules());
    arrivals_ = next;
    front_ = front;
    shared_ = shared;
    return routes;
  }

  // The number of routes that the last advance carried on.
  [[gnu::always_inline]] Bits64 continued() const { return count(went_on_); }

  // Routes that met and went on, or that may go on from here, perhaps to where they began.
  [[gnu::always_inline]] Bits64 doubts() const {
    Bits64 doubts = doubts_;
    Rules::for_each_capture_direction([&](const Direction& direction) {
      if (!men_capture_towards(Rules(), direction)) return;
      const Bits64 free_to_go = shared_ | (front_ & ~arrivals_[direction.opposite()]);
      doubts |= free_to_go & take_offs(prey_, empty_ | men_, direction);
    });
    return doubts;
  }

 private:
  Bits64 prey_;
  Bits64 empty_;
  Bits64 men_;
  Bits64 kings_;
  Bits64 front_;                      // where the routes have got to
  std::array<Bits64, 8> arrivals_{};  // the same, by the direction of their last jump
  Bits64 shared_ = 0;                 // where more than one has
  Bits64 went_on_ = 0;
  Bits64 doubts_ = 0;
};

template <typename Rules>
[[gnu::always_inline]] inline Tally tally(const Rules& rules, const Placement<Bits64>& placement) {
  static_assert(Rules::variant().capturing == Capturing::compulsory);
  JumpWaves<Rules> waves(placement);
  Bits64 captures = waves.advance();
#pragma unroll
  for (int jump = 2; jump <= waves.sure_jumps; ++jump) {
    const Bits64 longer = waves.advance();
    if (longer_outranks(rules.variant())) {
      captures = longer != 0 ? longer : captures;
    } else {
      captures += longer - waves.continued();
    }
  }
  Bits64 steps = 0;
  const auto add = [&](Bits64 ends, const auto&...) { steps += count(ends); };
  for_each_wave_of_men(rules, placement, add);
  for_each_wave_of_lines(rules, placement, add);
  const bool any_king_matters = rules.variant().first_king == FirstKing::wins;
  const Bits64 kings = any_king_matters ? placement.kings : placement.own_kings();
  return {captures != 0 ? captures : steps, waves.doubts() | kings};
}

}  // namespace crownhead::draughts
