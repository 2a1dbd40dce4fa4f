// Pictures of Chinese Checkers.
#pragma once

#include "games/picture/painter.hpp"

namespace crownhead::chinese {

extern const picture::Painter painter;

}  // namespace crownhead::chinese
