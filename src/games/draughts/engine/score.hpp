// The bounds and the unit of our own search's scores.
#pragma once

#include "games/game/engine_score.hpp"

namespace crownhead::engine {

// The most plies that a search looks ahead.
inline constexpr int max_height = 128;

inline constexpr Score man = 100;
inline constexpr Score beyond_all = won + 1;

}  // namespace crownhead::engine
