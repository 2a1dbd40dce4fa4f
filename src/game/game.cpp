#include "game/game.hpp"

#include "base/text.hpp"

namespace crownhead::game {

Result<const Game*> find(Catalogue games, std::string_view id) {
  for (const Game* game : games) {
    const auto alias = game->alias();
    if (equal_ignoring_case(game->id(), id) || (alias && equal_ignoring_case(*alias, id))) {
      return game;
    }
  }
  std::string message = "There is no game called " + in_quotes(id) + ". The games are";
  for (const Game* game : games) {
    message += game == games.front() ? ": " : ", ";
    message += game->id();
  }
  return Error{"unknown_game", message + "."};
}

}  // namespace crownhead::game
