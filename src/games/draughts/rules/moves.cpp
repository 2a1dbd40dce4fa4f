#include "games/draughts/rules/moves.hpp"

#include "games/draughts/rules/generator/dispatch.hpp"
#include "games/draughts/rules/generator/generator.hpp"

namespace crownhead::draughts {

MoveList legal_moves(const Variant& variant, const Position& position) {
  MoveList moves;
  with_rules(variant, position.turn, [&]<typename Rules>(const Rules& rules) {
    const auto placement = placement_of<BitsOf<Rules>>(position);
    for_each_move(rules, placement,
                  [&](const PlyOf<Rules>& ply) { moves.push_back(move_of(placement, ply)); });
  });
  return moves;
}

bool has_legal_move(const Variant& variant, const Position& position) {
  return with_rules(variant, position.turn, [&]<typename Rules>(const Rules& rules) {
    const auto placement = placement_of<BitsOf<Rules>>(position);
    if (is_won_by_crowning(rules.variant(), placement)) return false;
    return count_steps(rules, placement) != 0 || can_capture(rules, placement);
  });
}

}  // namespace crownhead::draughts
