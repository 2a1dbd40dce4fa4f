// Pictures of chess and Chess960.
#pragma once

#include "games/picture/painter.hpp"

namespace crownhead::chess {

extern const picture::Painter painter;

}  // namespace crownhead::chess
