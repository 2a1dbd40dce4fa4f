// The games that have pictures. The browser draws its own boards, and has none of this.
#pragma once

#include <span>

#include "games/game/game.hpp"
#include "games/picture/painter.hpp"

namespace crownhead::catalogue {

// By the game's id. Null if it has no board.
const picture::Painter* painter_of(std::string_view game);

// Where the moves lead from `start`, which is empty for the usual one. None if the game has no
// board, or the line is illegal or costly to follow.
std::optional<picture::Subject> subject_after(const game::Game& game, std::string_view start,
                                              std::span<const std::string> moves, Seat bottom,
                                              std::span<const std::string> options = {});

}  // namespace crownhead::catalogue
