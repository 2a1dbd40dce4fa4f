// What each feature of a position is worth in each variant.
#pragma once

#include "games/draughts/engine/line.hpp"
#include "games/draughts/engine/score.hpp"

namespace crownhead::engine {

// A worth on a full board and on an empty one. A position gets a blend, by its number of men.
struct Phased {
  Score opening = 0;
  Score ending = 0;

  constexpr Phased operator+(Phased other) const {
    return {opening + other.opening, ending + other.ending};
  }

  constexpr Phased operator*(int times) const { return {opening * times, ending * times}; }
  constexpr Phased operator-(Phased other) const { return *this + other * -1; }
  constexpr void operator+=(Phased other) { *this = *this + other; }
};

struct Weights {
  Phased man;        // with its share of the other features, about 100
  Phased advance;    // each row that a man has come
  Phased invasion;   // and each row beyond the middle, again
  Phased back_row;   // a man that guards it
  Phased corner;     // a man in the single corner of that row, where it guards little
  Phased centre;     // each column between a man and the nearer edge
  Phased edge;       // a man on it
  Phased support;    // a man with a friend right behind it
  Phased column;     // three in a line, which can force an exchange
  Phased mobility;   // a step that does not offer the man
  Phased imbalance;  // each column by which the men lean to one wing, beyond their start
  Phased runaway;    // a man with no enemy before it
  Phased king;
  Phased first_king;  // on top of `king`
  Phased king_place;  // each step from the edge; for a flying king, the long diagonal
  Phased turn;

  // A side with no more pieces than this can seldom catch a king.
  int too_few_to_win = 0;

  // Where the first king wins: each row that the runaway who will be home first has come.
  Score race = 0;
};

const Weights& weights_of(const Variant& variant);

}  // namespace crownhead::engine
