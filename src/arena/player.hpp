// Whoever chooses the moves for one side of a duel.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "engine/line.hpp"

namespace crownhead::arena {

// Chooses a legal move. The seed is the game's. Games on other threads call it at the same time.
using Player = std::function<engine::Move(const engine::Line& line, std::uint64_t seed)>;

// The engine with settings such as `level=5` or `depth=6,noise=20`. The others are `nodes` and
// `time-ms`. Fails with "bad_player".
Result<Player> read_player(std::string_view settings);

}  // namespace crownhead::arena
