// Our engine as a player, inside this process.
#pragma once

#include <cstddef>
#include <string_view>

#include "arena/player.hpp"
#include "engine/level.hpp"

namespace crownhead::arena {

inline constexpr std::size_t usual_table_bytes = std::size_t{16} << 20;

// Thinks afresh at each move, as the levels do on the site. `task` may add limits.
Player level_player(const engine::Level& level, const engine::Task& task = {});

// Keeps one engine for the length of a game, whose seed becomes that of the task's noise.
Player engine_player(const engine::Task& task, std::size_t table_bytes = usual_table_bytes);

// Fails with "bad_player".
Result<Player> read_own_player(std::string_view text);

}  // namespace crownhead::arena
