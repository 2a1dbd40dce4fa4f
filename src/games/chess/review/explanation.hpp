// Why a move was an error at chess.
#pragma once

#include "games/chess/rules/position.hpp"
#include "games/review/weighing.hpp"

namespace crownhead::chess {

// To miss or allow a short mate is at least a mistake, however the game stood.
review::Finding finding_of(const Position& before, const Move& move,
                           const review::Weighing<Move>& weighing);

}  // namespace crownhead::chess
