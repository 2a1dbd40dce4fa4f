// Features of how the men of the side to move stand, counted for all of them at once.
#pragma once

#include <algorithm>

#include "games/draughts/engine/bitboards.hpp"
#include "games/draughts/rules/generator/jumps.hpp"
#include "games/draughts/rules/generator/steps.hpp"

namespace crownhead::engine {

struct Links {
  int pairs = 0;
  int columns = 0;
};

template <typename Rules, typename Bits = BitsOf<Rules>>
Links count_links(const Placement<Bits>& placement) {
  const Bits men = placement.own_men();
  Links links;
  Rules::for_each_step_direction([&](const draughts::Direction& direction) {
    if (!direction.is_forward_for(Rules::side())) return;
    const Bits backed = men & ahead(men, direction);
    links.pairs += count(backed);
    links.columns += count(men & ahead(backed, direction));
  });
  return links;
}

// Steps after which no enemy man could at once take the man that moved.
template <typename Rules, typename Bits = BitsOf<Rules>>
int count_safe_steps(const Placement<Bits>& placement) {
  const Bits empty = empty_squares(Rules(), placement);
  Bits exposed = 0;
  Rules::for_each_capture_direction([&](const draughts::Direction& direction) {
    if (!men_capture_towards(Rules::opponent(), direction)) return;
    exposed |= ahead(placement.enemy, direction) & behind(empty, direction);
  });
  int steps = 0;
  for_each_wave_of_men(Rules(), placement, [&](Bits ends, const draughts::Direction& direction) {
    steps += count(ends & ~exposed & ~behind(placement.enemy, direction));
  });
  return steps;
}

// Men whose way to the crowning row no enemy man can bar.
template <typename Rules, typename Bits = BitsOf<Rules>>
Bits runaways_in(const Placement<Bits>& placement) {
  constexpr draughts::Board board = Rules::variant().board;
  Bits guarded = placement.enemy & ~placement.kings;
  for (int row = 1; row < board.size(); ++row) {
    Bits next = guarded;
    Rules::for_each_step_direction([&](const draughts::Direction& direction) {
      if (direction.is_backward_for(Rules::side())) next |= ahead(guarded, direction);
    });
    guarded = next & Bits(board.squares().bits);
  }
  return placement.own_men() & ~guarded;
}

template <typename Rules, typename Bits = BitsOf<Rules>>
int count_runaways(const Placement<Bits>& placement) {
  const Bits runaways = runaways_in<Rules>(placement);
  return runaways == 0 ? 0 : count(runaways);
}

// How far the foremost runaway has come, counting the back row as one. Zero if there is none.
template <typename Rules, typename Bits = BitsOf<Rules>>
int lead_of_runaways(const Placement<Bits>& placement) {
  constexpr const draughts::Board& board = Rules::variant().board;
  int lead = 0;
  for (const draughts::Square square : draughts::SquareSet{runaways_in<Rules>(placement)}) {
    const int row = board.coordinates_of(square).row;
    lead = std::max(lead, Rules::side() == Side::white ? board.size() - row : row + 1);
  }
  return lead;
}

}  // namespace crownhead::engine
