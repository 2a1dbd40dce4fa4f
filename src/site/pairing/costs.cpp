#include "site/pairing/costs.hpp"

namespace crownhead::pairing {
namespace {

// The unit of each criterion, the weightiest first. The bits between two are room for the sum over
// all the boards on which two good rounds differ.
namespace per {
constexpr Cost broken_limit = Cost{1} << 110;
constexpr Cost bye_after_forfeit_win = Cost{1} << 109;
constexpr Cost half_point_of_bye = Cost{1} << 99;
constexpr Cost squared_score_gap = Cost{1} << 78;
constexpr Cost unplayed_round_of_bye = Cost{1} << 70;
constexpr Cost denied_wish = Cost{1} << 60;
constexpr Cost denied_strong_wish = Cost{1} << 50;
constexpr Cost repeated_float = Cost{1} << 34;
constexpr Cost pair_within_a_half = Cost{1} << 38;  // in a group, where nobody floats
}  // namespace per

Cost colour_cost(const Entrant& one, const Entrant& other) {
  const auto [broken_limits, denied] = clash_of(one.colours, other.colours);
  return broken_limits * per::broken_limit + (denied >= Wish::mild ? per::denied_wish : 0) +
         (denied >= Wish::strong ? per::denied_strong_wish : 0);
}

// The last round matters more than the one before, and in each, down matters more than up.
Cost float_cost(const Entrant& entrant, Float direction) {
  const int repeats =
      (entrant.floats[0] == direction ? 256 : 0) + (entrant.floats[1] == direction ? 1 : 0);
  return per::repeated_float * repeats * (direction == Float::down ? 16 : 1);
}

Cost places_from_bottom(const Placed& player) { return player.group_size - 1 - player.place; }

}  // namespace

Cost cost_in_field(const Placed& higher, const Placed& lower) {
  const Cost colours = colour_cost(higher.entrant, lower.entrant);
  const Cost gap = higher.entrant.score - lower.entrant.score;
  if (gap == 0) return colours;
  // The lowest of a group floats down, to the highest of the next.
  return gap * gap * per::squared_score_gap + colours + float_cost(higher.entrant, Float::down) +
         float_cost(lower.entrant, Float::up) + places_from_bottom(higher) + lower.place;
}

Cost cost_of_bye(const Placed& player) {
  const Entrant& entrant = player.entrant;
  return (entrant.has_won_by_forfeit ? per::bye_after_forfeit_win : 0) +
         entrant.score * per::half_point_of_bye +
         entrant.unplayed_rounds * per::unplayed_round_of_bye + float_cost(entrant, Float::down) +
         2 * places_from_bottom(player);  // of two who must float, the lower has the bye
}

Cost cost_in_group(const Placed& higher, const Placed& lower) {
  const Cost colours = colour_cost(higher.entrant, lower.entrant);
  const Cost half = higher.group_size / 2;
  const Cost upper = higher.place;
  const Cost under = lower.place;
  const Cost shift = under - upper - half;
  const bool is_within_a_half = under < half || upper >= half;
  // A shift costs more on a high board, so that the changes fall on the low ones.
  return colours + (is_within_a_half ? per::pair_within_a_half : 0) +
         shift * shift * (4 * half - upper);
}

}  // namespace crownhead::pairing
