// The chess pieces of pieces/chess.tsv, in the colours of web/src/games/chess/board/pieces.css.
#pragma once

#include "games/chess/rules/position.hpp"
#include "games/picture/scene.hpp"

namespace crownhead::chess {

picture::Figure piece_figure(Side side, Kind kind);

}  // namespace crownhead::chess
