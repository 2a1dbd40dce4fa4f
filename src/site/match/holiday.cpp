#include "site/match/holiday.hpp"

#include <algorithm>
#include <chrono>
#include <string>

namespace crownhead::match {
namespace {

std::chrono::year year_of(Instant instant) {
  return std::chrono::year_month_day{std::chrono::floor<std::chrono::days>(instant)}.year();
}

}  // namespace

std::optional<Instant> end_of_holiday(std::span<const Stoppage> holidays, Instant now) {
  const auto last = std::ranges::max_element(holidays, {}, &Stoppage::to);
  return last != holidays.end() && last->to > now ? std::optional(last->to) : std::nullopt;
}

int holiday_days_left(std::span<const Stoppage> holidays, Instant now, Millis day) {
  std::int64_t left = holiday_days_a_year;
  for (const auto& [from, to] : holidays) {
    if (year_of(from) == year_of(now)) left -= (to - from + day - 1ms) / day;
  }
  return static_cast<int>(std::max<std::int64_t>(left, 0));
}

Result<Stoppage> plan_holiday(std::span<const Stoppage> holidays, int days, Instant now,
                              Millis day) {
  const int left = holiday_days_left(holidays, now, day);
  if (days <= left) return Stoppage{now, now + days * day};
  return Error{"too_many", "Days of holiday left this year: " + std::to_string(left) + ".",
               because("holiday", {{"most", left}})};
}

}  // namespace crownhead::match
