// Who won, and the ways in which files say so.
#pragma once

#include <optional>
#include <string_view>

#include "games/game/record.hpp"

namespace crownhead::records {

// `1-0`, `2-0`, `½-½`, `4-6`, `*` and the like. The player with more points has won.
std::optional<game::Score> read_score(std::string_view text);

// What a win is worth.
enum class Scoring { one_point, two_points };

// As a Result tag has it: `2-0` or `1-0`.
std::string_view score_text(Scoring scoring, game::Score score);

// The same for a result as someone wrote it. One that says more than who won, such as `4-6` or
// `1+ - 1-`, stays as it is.
std::string_view standard_result(Scoring scoring, std::string_view text);

}  // namespace crownhead::records
