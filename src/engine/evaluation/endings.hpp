// What a lead is really worth when few pieces are left, and how to press it home.
#pragma once

#include "engine/evaluation/weights.hpp"

namespace crownhead::engine {

struct Army {
  int men = 0;
  int kings = 0;

  constexpr int pieces() const { return men + kings; }
};

// A man ahead counts for more with each exchange, so the leader seeks them.
constexpr Score urge_to_exchange(Army own, Army enemy) {
  const int lead = own.pieces() - enemy.pieces();
  return lead == 0 ? 0 : 400 * lead / (own.pieces() + enemy.pieces());
}

// A flying king is hard to catch, so one is enough to hold a draw against several pieces.
constexpr Score lead_over_flying_kings(Score lead, Army leader, Army other, int too_few_to_win) {
  if (other.kings == 0) return lead;
  if (leader.pieces() <= too_few_to_win) return lead / 8;
  const bool is_close = leader.kings > 0 && leader.pieces() - other.pieces() < too_few_to_win;
  return is_close ? lead / 2 : lead;
}

// Short kings win by closing in, and by turning the enemy out of the double corners, where a king
// can step to and fro for ever. The more the hunters have done of that, the higher the score.
Score progress_of_hunt(const draughts::Board& board, draughts::SquareSet hunters,
                       draughts::SquareSet quarry);

}  // namespace crownhead::engine
