#include "games/game/tags.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace crownhead::game {

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + std::string(name) + " \"";
  while (!value.empty()) {
    const auto [point, length] = first_character(value).value_or(Character{U'\ufffd', 1});
    if (point == '"' || point == '\\') line += '\\';
    const bool breaks_line = point < ' ' || point == 0x85 || point == 0x2028 || point == 0x2029;
    append_utf8(breaks_line ? ' ' : point, line);
    value.remove_prefix(length);
  }
  // PDN's grammar knows only `\"`, and would take a last backslash to escape the closing quote.
  if (line.ends_with('\\')) line += ' ';
  return line + "\"]\n";
}

std::string house_rules_value(std::span<const std::string> options) {
  std::string value;
  for (const std::string& option : options) value += (value.empty() ? "" : " ") + option;
  return value;
}

std::string clock_face(Millis time) {
  const auto seconds = std::max(time, 0ms) / 1s;
  const auto two_digits = [](auto value) { return std::to_string(100 + value % 60).substr(1); };
  return std::to_string(seconds / 3600) + ":" + two_digits(seconds / 60) + ":" +
         two_digits(seconds);
}

}  // namespace crownhead::game
