// The ways in which the rules end a game of draughts.
#pragma once

#include <array>
#include <span>

#include "games/draughts/rules/variant.hpp"
#include "games/game/outcome.hpp"

namespace crownhead::draughts::ending {

inline constexpr game::Ending no_moves{"no_moves"};
inline constexpr game::Ending repetition{"repetition"};
inline constexpr game::Ending move_rule{"move_rule"};
inline constexpr game::Ending crowned{"crowned"};

inline constexpr std::array with_draws{no_moves, repetition, move_rule};
inline constexpr std::array of_a_race{no_moves, crowned};

constexpr std::span<const game::Ending> all_in(const Variant& variant) {
  if (variant.first_king == FirstKing::wins) return of_a_race;
  return with_draws;
}

}  // namespace crownhead::draughts::ending
