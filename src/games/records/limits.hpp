// How much one game may hold. Past a limit that game is refused, and reading goes on.
#pragma once

#include <cstddef>

#include "base/error.hpp"

namespace crownhead::records {

inline constexpr std::size_t max_game_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_tag_bytes = std::size_t{16} << 10;

// Text with no game in it, between two games. The rest of such a stretch is not kept.
inline constexpr std::size_t max_passed_bytes = std::size_t{1} << 20;

// Tags, moves, comments, glyphs and the brackets of variations, all together.
inline constexpr std::size_t max_game_items = 100'000;

inline constexpr std::size_t max_variation_depth = 200;

// Later ones in the same game are dropped.
inline constexpr std::size_t max_warnings = 100;

Error too_long();
Error too_deep();

}  // namespace crownhead::records
