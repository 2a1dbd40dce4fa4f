#include <set>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "games/catalogue/catalogue.hpp"
#include "games/draughts/game/games.hpp"

namespace crownhead::game {
namespace {

TEST(Ballots, EveryDraughtsVariantHasEnoughForALongEvent) {
  for (const Game* game : draughts::games()) EXPECT_GE(game->ballots().size(), 10) << game->id();
}

TEST(Ballots, EachIsTwoOrThreeLegalMovesToAPositionOfItsOwn) {
  for (const Game* game : catalogue::games()) {
    std::set<std::string> positions;
    for (const std::string_view ballot : game->ballots()) {
      SCOPED_TRACE(std::string(game->id()) + ": " + std::string(ballot));
      const auto state = *game->start("");
      int plies = 0;
      for (std::string_view rest = ballot; !rest.empty(); ++plies) {
        const std::string move(take_until(rest, ' '));
        ASSERT_THAT(state->legal_moves(), testing::Contains(move));
        state->play(move);
      }
      EXPECT_THAT(plies, testing::AnyOf(2, 3));
      EXPECT_TRUE(positions.insert(state->position()).second);
    }
  }
}

}  // namespace
}  // namespace crownhead::game
