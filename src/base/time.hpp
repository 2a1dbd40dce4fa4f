// Time as a value. Only the outermost adapters read a clock.
#pragma once

#include <chrono>
#include <cstdint>

namespace crownhead {

using namespace std::chrono_literals;

using Millis = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Millis>;

constexpr std::int64_t unix_ms(Instant instant) { return instant.time_since_epoch().count(); }
constexpr Instant from_unix_ms(std::int64_t ms) { return Instant{Millis{ms}}; }

}  // namespace crownhead
