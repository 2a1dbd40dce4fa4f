// How a game with a board draws a position. A game of cards has no painter.
#pragma once

#include <string>
#include <string_view>

#include "base/ids.hpp"
#include "base/result.hpp"
#include "games/picture/scene.hpp"

namespace crownhead::picture {

struct Subject {
  std::string game;  // its id
  std::string fen;   // empty for the usual start
  std::string move;  // the one that led to it, which is marked; may be empty
  Seat bottom{};     // one of the first two
};

struct Painter {
  bool (*has_game)(std::string_view game);

  // Fails with "bad_position", or with "illegal_move" if the move can't have been the last.
  Result<Scene> (*paint)(const Subject& subject);

  // A legal move from `before`, with the squares that its usual spelling leaves out. The position
  // after it can't tell them.
  std::string (*in_full)(std::string_view game, std::string_view before, std::string_view move);
};

// For `paint`.
Error not_the_last_move(std::string_view move, std::string_view cause);

}  // namespace crownhead::picture
