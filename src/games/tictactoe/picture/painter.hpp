// Pictures of Tic-tac-toe.
#pragma once

#include "games/picture/painter.hpp"

namespace crownhead::tictactoe {

extern const picture::Painter painter;

}  // namespace crownhead::tictactoe
