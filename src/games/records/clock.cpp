#include "games/records/clock.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "games/game/tags.hpp"

namespace crownhead::records {

std::string clock_command(Millis left) { return "[%clk " + game::clock_face(left) + "]"; }

std::optional<Millis> clock_in(std::string_view comment) {
  const std::size_t command = std::min(comment.find("[%clk"), comment.find("[%clock"));
  if (command == std::string_view::npos) return std::nullopt;
  std::string_view text = comment.substr(command);
  text = text.substr(0, text.find(']'));

  const char* const end = text.data() + text.size();
  const char* at = std::find_if(text.data(), end, is_digit);
  std::chrono::seconds time{0};
  for (int field = 0; field < 3; ++field) {
    std::uint16_t value = 0;
    const auto [after, failure] = std::from_chars(at, end, value);
    if (failure != std::errc{}) return std::nullopt;
    time = 60 * time + std::chrono::seconds(value);
    if (after == end || *after != ':') break;
    at = after + 1;
  }
  return time;
}

}  // namespace crownhead::records
