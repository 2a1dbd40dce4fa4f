// What the pieces on the board are worth, and whether they are enough to mate.
#pragma once

#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

// In pawns, by the values that beginners learn: 1, 3, 3, 5 and 9.
int material_lead(const Position& position, Side side);

// Whether some position of this material is a mate by `side`, with any help from the opponent.
bool could_mate(const Position& position, Side side);

}  // namespace crownhead::chess
