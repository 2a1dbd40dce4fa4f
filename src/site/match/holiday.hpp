// The days in each year on which a player may stop their deadlines in slow matches.
#pragma once

#include <optional>
#include <span>

#include "site/match/slow.hpp"

namespace crownhead::match {

inline constexpr int holiday_days_a_year = 30;

// Of the holiday that is being taken, if one is.
std::optional<Instant> end_of_holiday(std::span<const Stoppage> holidays, Instant now);

// A holiday counts in whole days, against the calendar year (UTC) in which it began.
int holiday_days_left(std::span<const Stoppage> holidays, Instant now, Millis day);

// One that begins now. Fails with "too_many".
Result<Stoppage> plan_holiday(std::span<const Stoppage> holidays, int days, Instant now,
                              Millis day);

}  // namespace crownhead::match
