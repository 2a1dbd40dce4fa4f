// Positions and moves as the generator holds them: bitboards, seen by the side to move.
#pragma once

#include "games/draughts/rules/generator/rules.hpp"
#include "games/draughts/rules/position.hpp"

namespace crownhead::draughts {

template <typename Bits>
struct Placement {
  Bits own;
  Bits enemy;
  Bits kings;
  KingRun own_run;
  KingRun enemy_run;

  constexpr Bits own_men() const { return own & ~kings; }
  constexpr Bits own_kings() const { return own & kings; }
};

template <typename Bits>
struct Ply {
  Bits from;
  Bits to;
  Bits taken;
  Bits king;  // `to` if the piece ends the move as a king

  bool operator==(const Ply&) const = default;
};

template <typename Rules>
using PlacementOf = Placement<BitsOf<Rules>>;

template <typename Rules>
using PlyOf = Ply<BitsOf<Rules>>;

template <typename Bits>
constexpr Bits bit_of(Square square) {
  return Bits{1} << static_cast<int>(square);
}

template <typename Bits>
constexpr Square square_of(Bits bit) {
  return static_cast<Square>(lowest_index(bit));
}

template <typename Rules>
constexpr BitsOf<Rules> empty_squares(const Rules& rules, const PlacementOf<Rules>& placement) {
  return BitsOf<Rules>(rules.variant().board.squares().bits) ^ (placement.own | placement.enemy);
}

// Then nobody has a move.
template <typename Bits>
constexpr bool is_won_by_crowning(const Variant& variant, const Placement<Bits>& placement) {
  return variant.first_king == FirstKing::wins && placement.kings != 0;
}

template <typename Bits>
constexpr KingRun run_after(const Placement<Bits>& placement, const Ply<Bits>& ply) {
  if (ply.taken != 0 || (ply.from & placement.kings) == 0 || placement.own_men() == 0) return {};
  const KingRun run = placement.own_run;
  const int before = run.king == square_of(ply.from) ? run.moves : 0;
  return {square_of(ply.to), static_cast<std::uint8_t>(before + 1)};
}

// As the opponent sees it.
template <typename Bits>
[[gnu::always_inline]] constexpr Placement<Bits> after(const Variant& variant,
                                                       const Placement<Bits>& placement,
                                                       const Ply<Bits>& ply) {
  const bool counts_runs = variant.king_move_limit != 0;
  return {
      .own = placement.enemy ^ ply.taken,
      .enemy = placement.own ^ ply.from ^ ply.to,
      .kings = (placement.kings & ~(ply.from | ply.taken)) | ply.king,
      .own_run = counts_runs ? placement.enemy_run : KingRun{},
      .enemy_run = counts_runs ? run_after(placement, ply) : KingRun{},
  };
}

template <typename Bits>
constexpr Placement<Bits> placement_of(const Position& position) {
  const Side other = opponent_of(position.turn);
  return {
      .own = Bits(position.pieces(position.turn).bits),
      .enemy = Bits(position.pieces(other).bits),
      .kings = Bits(position.kings.bits),
      .own_run = position.king_runs[static_cast<std::size_t>(position.turn)],
      .enemy_run = position.king_runs[static_cast<std::size_t>(other)],
  };
}

template <typename Bits>
constexpr Position position_of(const Placement<Bits>& placement, Side turn) {
  const auto& [own, enemy, kings, own_run, enemy_run] = placement;
  if (turn == Side::white) return {{own}, {enemy}, {kings}, turn, {own_run, enemy_run}};
  return {{enemy}, {own}, {kings}, turn, {enemy_run, own_run}};
}

template <typename Bits>
constexpr Ply<Bits> ply_of(const Placement<Bits>& placement, const Move& move) {
  const auto from = bit_of<Bits>(move.from);
  const auto to = bit_of<Bits>(move.to);
  const bool is_king = move.crowns || (placement.kings & from) != 0;
  return {from, to, Bits(move.taken.bits), is_king ? to : 0};
}

template <typename Bits>
constexpr Move move_of(const Placement<Bits>& placement, const Ply<Bits>& ply) {
  const bool crowns = ply.king != 0 && (placement.kings & ply.from) == 0;
  return {{ply.taken}, square_of(ply.from), square_of(ply.to), crowns};
}

}  // namespace crownhead::draughts
