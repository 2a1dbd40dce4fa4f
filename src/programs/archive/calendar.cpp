#include "programs/archive/calendar.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::archive {

bool Calendar::add(std::string_view date) {
  const auto day_first = records::read_date(date, records::DateOrder::day_first);
  const auto month_first = records::read_date(date, records::DateOrder::month_first);
  dates_.push_back({day_first, month_first});
  shows_day_first_ = shows_day_first_ || (day_first && !month_first);
  shows_month_first_ = shows_month_first_ || (month_first && !day_first);
  has_doubtful_ = has_doubtful_ || (day_first && month_first && day_first != month_first);
  return day_first || month_first;
}

std::optional<records::Date> Calendar::date_of(const Readings& readings) const {
  const bool prefers_month_first = shows_month_first_ && !shows_day_first_;
  if (!readings.day_first) return readings.month_first;
  return prefers_month_first && readings.month_first ? readings.month_first : readings.day_first;
}

std::vector<Calendar::Entry> Calendar::in_order() const {
  const auto first_dated = std::ranges::find_if(
      dates_, [&](const Readings& readings) { return date_of(readings).has_value(); });
  std::chrono::sys_days day{};
  if (first_dated != dates_.end()) day = date_of(*first_dated)->day;

  std::vector<Entry> entries;
  entries.reserve(dates_.size());
  for (const Readings& readings : dates_) {
    const records::Date date = date_of(readings).value_or(records::Date{day, false});
    entries.push_back({entries.size(), date});
    day = date.day;
  }
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::pair(entry.date.day, entry.game); });
  return entries;
}

}  // namespace crownhead::archive
