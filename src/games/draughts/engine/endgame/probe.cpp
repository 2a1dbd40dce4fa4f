#include "games/draughts/engine/endgame/probe.hpp"

#include "games/draughts/engine/endgame/counting.hpp"

namespace crownhead::engine::endgame {
namespace {

// Up to this height, a search in doubt looks for repetitions and counts by itself.
constexpr int plies_searched_in_doubt = 4;

// A win that a draw rule may spoil, less its plies.
constexpr Score doubtful_win = 600;

template <typename Bits>
Ply<Bits> ply_to(const Node<Bits>& node) {
  const Placement<Bits>& before = node.parent->placement;
  const Placement<Bits>& now = node.placement;
  const Bits taken = before.enemy ^ now.own;
  const Bits to = now.enemy & ~before.own;
  // A capture may end where it began. To the counts it is all one which piece made it.
  const Bits any = draughts::lowest_bit(before.own);
  if (to == 0) return {any, any, taken, 0};
  return {before.own & ~now.enemy, to, taken, to & now.kings};
}

// A node's own counts are not kept up near the horizon.
template <typename Bits>
draughts::DrawCounts counts_at(const Variant& variant, const Node<Bits>& node) {
  if (node.height <= 0) return node.counts;
  const Node<Bits>& parent = *node.parent;
  const Ply<Bits> ply = ply_to(node);
  // Among three pieces, a count that began with four may still be running.
  const bool shows_all_counts = count(parent.placement.own | parent.placement.enemy) > 3;
  if (shows_all_counts && starts_afresh(variant, parent.placement, parent.side, ply)) return {};
  draughts::DrawCounts counts = counts_at(variant, parent);
  counts.count(variant, position_of(parent.placement, parent.side), move_of(parent.placement, ply),
               position_of(node.placement, node.side));
  return counts;
}

}  // namespace

Score guess_of(Value value) {
  const Score guess = doubtful_win - plies_to_end(value.plain);
  return value.plain > 0 ? guess : -guess;
}

template <typename Bits>
std::optional<Score> Probe::look_up(const Node<Bits>& node) const {
  if (node.height == 1) {
    for (const auto& [next, score] : barred_) {
      if (next == position_of(node.placement, node.side)) return score;
    }
  }
  if (manner_ == Manner::silent) return std::nullopt;
  const bool guesses = manner_ == Manner::distances && node.height >= plies_searched_in_doubt;
  // After an idle move, a position that has stood before may spoil a win.
  if (node.idle > 0 && !guesses) return std::nullopt;
  const auto value = database_->value_of(node.placement, node.side);
  if (!value) return std::nullopt;
  if (value->plain == drawn) return drawn;

  const Variant& variant = database_->variant();
  const Position position = position_of(node.placement, node.side);
  if (is_in_time(*value, allowance_of(variant, position, counts_at(variant, node)))) {
    if (node.idle == 0) return endgame::score_of(*value, node.height);
  } else if (lateness_draws(variant, position.occupied().size())) {
    return drawn;
  }
  if (!guesses || node.is_drawn() || plies_to_end(value->plain) == 0) return std::nullopt;
  return guess_of(*value);
}

template std::optional<Score> Probe::look_up(const Node<Bits64>&) const;
template std::optional<Score> Probe::look_up(const Node<Bits128>&) const;

}  // namespace crownhead::engine::endgame
