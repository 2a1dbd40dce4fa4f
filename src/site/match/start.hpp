// The position that a match starts from, which in a game of cards comes from a secret seed.
#pragma once

#include "games/game/game.hpp"
#include "site/match/terms.hpp"

namespace crownhead::match {

// For the terms of a match with no set position. Empty unless the game's start is drawn.
std::string draw_position(const game::Game& game, const Entropy& entropy);

// Empty unless the game is dealt.
Deal draw_deal(const game::Game& game, const Entropy& entropy);

// False if the seed is not the one that was committed to, or the game has no use for it.
bool has_a_sound_deal(const Terms& terms, const game::Game& game);

// Of terms with a sound deal. Empty for the usual start.
std::string start_of(const Terms& terms, const game::Game& game);

}  // namespace crownhead::match
