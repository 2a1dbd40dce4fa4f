#include "games/catalogue/catalogue.hpp"

#include <vector>

#include "games/chess/game/games.hpp"
#include "games/chinese/rules.hpp"
#include "games/draughts/game/games.hpp"
#include "games/tictactoe/rules.hpp"
#include "games/whot/rules.hpp"

namespace crownhead::catalogue {

game::Catalogue games() {
  static const auto all = [] {
    const game::Catalogue variants = draughts::games();
    std::vector<const game::Game*> list(variants.begin(), variants.end());
    list.push_back(&chinese::rules());
    list.push_back(&tictactoe::rules());
    list.push_back(&whot::rules());
    list.insert(list.end(), chess::games().begin(), chess::games().end());
    return list;
  }();
  return all;
}

}  // namespace crownhead::catalogue
