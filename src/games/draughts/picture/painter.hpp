// Pictures of every variant of draughts.
#pragma once

#include "games/picture/painter.hpp"

namespace crownhead::draughts {

extern const picture::Painter painter;

}  // namespace crownhead::draughts
