// The men and kings, after the files in web/src/games/draughts/board/pieces.
#pragma once

#include "games/game/side.hpp"
#include "games/picture/scene.hpp"

namespace crownhead::draughts {

picture::Figure man_figure(game::Side side);

// A man with a second, crowned disc on top.
picture::Figure king_figure(game::Side side);

}  // namespace crownhead::draughts
