#include "site/match/time_control.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "base/number.hpp"
#include "base/text.hpp"

namespace crownhead::match {
namespace {

constexpr Millis precision = 100ms;
constexpr double largest_number = 1e6;
constexpr std::string_view untimed_text = "untimed";

std::optional<Millis> parse_duration(std::string_view text, Millis unit) {
  const double number = parse_number<double>(trimmed(text), std::chars_format::fixed).value_or(-1);
  if (!(number >= 0 && number <= largest_number)) return std::nullopt;
  const auto steps_in_unit = unit / precision;
  return std::llround(number * static_cast<double>(steps_in_unit)) * precision;
}

std::string number_of_units(Millis duration, Millis unit) {
  std::array<char, 32> digits{};
  const double number = static_cast<double>(duration.count()) / static_cast<double>(unit.count());
  const double rounded = std::round(number * 1e4) / 1e4;
  char* end = std::to_chars(digits.begin(), digits.end(), rounded, std::chars_format::fixed).ptr;
  return {digits.data(), end};
}

}  // namespace

Result<TimeControl> parse_time_control(std::string_view text) {
  if (text == untimed_text) return TimeControl{};
  for (const int days : slow_days) {
    if (const TimeControl slow{.days = days}; text == to_text(slow)) return slow;
  }
  if (const auto plus = text.find('+'); plus != std::string_view::npos) {
    const auto bank = parse_duration(text.substr(0, plus), 1min);
    const auto increment = parse_duration(text.substr(plus + 1), 1s);
    if (bank && increment && *bank + *increment > 0ms) return TimeControl{*bank, *increment};
  }
  return Error{
      "bad_clock",
      in_quotes(text) +
          " is not a clock. Give minutes and seconds a move, like 5+3, or 1d, 3d, 7d or 14d.",
      because("unreadable", {{"text", excerpt_of(text)}})};
}

std::string to_text(TimeControl control) {
  if (control.is_untimed()) return std::string(untimed_text);
  if (control.is_slow()) return std::to_string(control.days) + "d";
  return number_of_units(control.bank, 1min) + "+" + number_of_units(control.increment, 1s);
}

}  // namespace crownhead::match
