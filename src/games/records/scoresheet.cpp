#include "games/records/scoresheet.hpp"

#include <algorithm>

#include "games/game/tags.hpp"

namespace crownhead::records {
namespace {

std::string padded(unsigned number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace

std::string date_text(std::optional<Instant> instant) {
  if (!instant) return R"(????.??.??)";
  const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(*instant)};
  return padded(static_cast<unsigned>(int{date.year()}), 4) + "." +
         padded(unsigned{date.month()}, 2) + "." + padded(unsigned{date.day()}, 2);
}

std::string time_text(Instant instant) {
  const Millis time = instant - std::chrono::floor<std::chrono::days>(instant);
  return (time < 10h ? "0" : "") + game::clock_face(time);
}

std::string time_control_text(const game::Scoresheet::Clock& clock) {
  return std::to_string(clock.bank / 1s) + "+" + std::to_string(clock.increment / 1s);
}

}  // namespace crownhead::records
