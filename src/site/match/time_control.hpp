// A time control, and its text: "5+3" is five minutes and three seconds a move, and "3d" is three
// days for each move.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"

namespace crownhead::match {

inline constexpr std::array slow_days{1, 3, 7, 14};

struct TimeControl {
  Millis bank{};
  Millis increment{};
  int days = 0;  // in place of the other two

  bool has_bank() const { return bank + increment > 0ms; }
  bool is_slow() const { return days > 0; }
  bool is_untimed() const { return !has_bank() && !is_slow(); }

  auto operator<=>(const TimeControl&) const = default;
};

// Rounds to tenths of a second, so that "0.1667+0" is ten seconds. Also reads "untimed". Fails
// with "bad_clock".
Result<TimeControl> parse_time_control(std::string_view text);

std::string to_text(TimeControl control);

}  // namespace crownhead::match
