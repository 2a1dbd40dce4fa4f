// The star and its pegs, as web/src/games/chinese/board draws them. Lengths are in hundredths of
// the gap between two holes, from the middle hole.
#pragma once

#include "games/chinese/star.hpp"
#include "games/picture/scene.hpp"

namespace crownhead::chinese {

inline constexpr double half_of_the_board = 775;

// In both, the board is turned so that `bottom` starts nearest.
picture::Point centre_of(Hole hole, Colour bottom);
picture::Figure board_figure(Colour bottom);

// Each colour has a mark too, for those who can't tell hues apart.
picture::Figure peg_figure(Colour colour);

}  // namespace crownhead::chinese
