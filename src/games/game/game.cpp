#include "games/game/game.hpp"

#include <algorithm>

#include "games/game/lookup.hpp"
#include "games/game/move_tree.hpp"

namespace crownhead::game {

Result<> Game::allows(std::size_t seats, std::span<const std::string> options) const {
  for (const std::string& option : options) {
    if (std::ranges::count(description_.options, option) > 0) continue;
    return Error{"bad_command", std::string(name()) + " has no option " + in_quotes(option) + "."};
  }
  const auto counts = seat_counts();
  if (std::ranges::count(counts, seats) > 0) return Done{};
  std::string message = std::string(name()) + " is for " + std::to_string(counts.front());
  for (const std::size_t count : counts.subspan(1)) {
    message += (count == counts.back() ? " or " : ", ") + std::to_string(count);
  }
  return Error{"bad_seats",
               message + " players.",
               {{"game", id()}, {"seats", Param::Numbers(counts.begin(), counts.end())}}};
}

Result<std::unique_ptr<State>> Game::start(std::string_view position, std::size_t seats,
                                           Edition edition,
                                           std::span<const std::string> options) const {
  if (const auto allowed = allows(seats, options); !allowed) return allowed.error();
  return set_up_with(options, position, seats, edition);
}

Result<std::unique_ptr<MoveTree>> Game::move_tree(std::string_view position) const {
  auto root = start(position);
  if (!root) return root.error();
  return tree_of_lines(*std::move(root));
}

Result<const Game*> find(Catalogue games, std::string_view id) {
  return look_up(games, id, &Game::description);
}

}  // namespace crownhead::game
