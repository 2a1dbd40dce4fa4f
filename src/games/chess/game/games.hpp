// Chess and Chess960 as games that a match can be played at.
#pragma once

#include "games/game/game.hpp"

namespace crownhead::chess {

game::Catalogue games();

}  // namespace crownhead::chess
