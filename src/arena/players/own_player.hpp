// Our engine as a player, inside this process.
#pragma once

#include <string_view>

#include "arena/player.hpp"

namespace crownhead::arena {

// Fails with "bad_player".
Result<Player> read_own_player(std::string_view text);

}  // namespace crownhead::arena
