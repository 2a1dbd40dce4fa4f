// The time left after a move, as a command inside a comment: `[%clk 0:04:58]`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace crownhead::records {

// In whole seconds, which is all that PDN 3.0 has, and what most readers of PGN expect.
std::string clock_command(Millis left);

// The first time of a `%clk` or `%clock` command.
std::optional<Millis> clock_in(std::string_view comment);

}  // namespace crownhead::records
