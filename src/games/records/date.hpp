// The dates that files carry: `1946.??.??`, `2003-05-17`, `13-01-1996`, `17 april 2009`.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace crownhead::records {

struct Date {
  std::chrono::sys_days day;  // the first of the month or year, if no more is known
  bool is_exact;

  bool operator==(const Date&) const = default;
};

// How to read `01/02/2024`.
enum class DateOrder { day_first, month_first };

// Of a range, its start. None without a year of four digits, or for a day that never was.
std::optional<Date> read_date(std::string_view text, DateOrder order = DateOrder::day_first);

}  // namespace crownhead::records
