#include "games/records/date.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

// How each month's name begins in English, Dutch, French, German and Italian.
constexpr std::array<std::array<std::string_view, 5>, 12> month_names{{
    {"jan", "gen"},
    {"feb", "fév", "fev"},
    {"mar", "maa", "mrt", "mär"},
    {"apr", "avr"},
    {"may", "mei", "mai", "mag"},
    {"jun", "juin", "giu"},
    {"jul", "juil", "lug"},
    {"aug", "aoû", "aou", "ago"},
    {"sep", "set"},
    {"oct", "okt", "ott"},
    {"nov"},
    {"dec", "déc", "dez", "dic"},
}};

unsigned month_named(std::string_view word) {
  for (unsigned month = 0; month < month_names.size(); ++month) {
    for (const std::string_view name : month_names[month]) {
      if (!name.empty() && equal_ignoring_case(word.substr(0, name.size()), name))
        return month + 1;
    }
  }
  return 0;
}

struct Part {
  unsigned value = 0;  // 0 for `??`
  bool is_year = false;
  bool is_month_name = false;
};

bool is_letter(char letter) {
  return (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

Part number_part(std::string_view digits) {
  Part part{.is_year = digits.size() == 4};
  for (const char digit : digits.substr(0, 5)) {
    part.value = 10 * part.value + static_cast<unsigned>(digit - '0');
  }
  return part;
}

std::vector<Part> parts_of(std::string_view text) {
  std::vector<Part> parts;
  while (!text.empty()) {
    const auto take_while = [&](auto fits) {
      const std::string_view run(text.begin(), std::ranges::find_if_not(text, fits));
      text.remove_prefix(run.size());
      return run;
    };
    if (const std::string_view digits = take_while(is_digit); digits.size() == 8) {
      parts.insert(parts.end(), {number_part(digits.substr(0, 4)),
                                 number_part(digits.substr(4, 2)), number_part(digits.substr(6))});
    } else if (!digits.empty()) {
      parts.push_back(number_part(digits));
    } else if (!take_while([](char letter) { return letter == '?'; }).empty()) {
      parts.emplace_back();
    } else if (const std::string_view word = take_while(is_letter); word.empty()) {
      text.remove_prefix(1);
    } else if (const unsigned month = month_named(word)) {
      parts.push_back({.value = month, .is_month_name = true});
    }
  }
  return parts;
}

}  // namespace

std::optional<Date> read_date(std::string_view text, DateOrder order) {
  const std::vector<Part> parts = parts_of(in_plain_letters(text));
  const auto year = std::ranges::find_if(parts, &Part::is_year);
  if (year == parts.end() || year->value == 0) return std::nullopt;

  Part month;
  Part day;
  if (year == parts.begin()) {
    if (parts.size() > 1 && !parts[1].is_year) month = parts[1];
    if (parts.size() > 2 && !parts[2].is_year) day = parts[2];
    // A season, such as `2003/04`, is told from a month only where no such month exists.
    if (parts.size() == 2 && month.value == (year->value + 1) % 100 && month.value > 12)
      month = {};
  } else {
    month = year[-1];
    if (year - parts.begin() > 1) {
      day = parts.front();
      const bool month_is_first = order == DateOrder::month_first && !month.is_month_name;
      if (day.is_month_name || month_is_first) std::swap(day, month);
    }
  }
  if (month.value > 12 || day.value > 31) return std::nullopt;

  const bool is_exact = month.value != 0 && day.value != 0;
  const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year->value)),
                                         std::chrono::month(std::max(month.value, 1U)),
                                         std::chrono::day(is_exact ? day.value : 1)};
  if (!date.ok()) return std::nullopt;
  return Date{date, is_exact};
}

}  // namespace crownhead::records
