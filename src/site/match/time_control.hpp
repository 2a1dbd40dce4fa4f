// A Fischer time control, and its text: "5+3" is five minutes, and three seconds a move.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"

namespace crownhead::match {

struct TimeControl {
  Millis bank{};
  Millis increment{};

  bool is_untimed() const { return bank == 0ms && increment == 0ms; }

  auto operator<=>(const TimeControl&) const = default;
};

// Rounds to tenths of a second, so that "0.1667+0" is ten seconds. Also reads "untimed". Fails
// with "bad_clock".
Result<TimeControl> parse_time_control(std::string_view text);

std::string to_text(TimeControl control);

}  // namespace crownhead::match
