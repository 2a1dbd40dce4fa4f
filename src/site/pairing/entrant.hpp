// What the cards say of a player that bears on the next round of a Swiss.
#pragma once

#include <span>

#include "site/pairing/card.hpp"
#include "site/pairing/colours.hpp"

namespace crownhead::pairing {

// To float down is to meet a lower score, or to score without a game.
enum class Float { none, down, up };

struct Entrant {
  Number number = 0;
  int score = 0;            // in half points
  std::vector<Number> met;  // over the board
  Colours colours;
  std::array<Float, 2> floats{};  // in the last round, and the one before
  int unplayed_rounds = 0;
  bool has_had_bye = false;
  bool has_won_by_forfeit = false;
};

// Those who are present, by score and then by starting number.
std::vector<Entrant> ranked_entrants(std::span<const Card> cards,
                                     const std::vector<bool>& present);

}  // namespace crownhead::pairing
