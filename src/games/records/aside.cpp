#include "games/records/aside.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace crownhead::records {
namespace {

std::string take_line(std::string_view& text) {
  std::string line(take_until(text, '\n'));
  const auto is_control = [](unsigned char letter) { return letter < ' ' && letter != '\t'; };
  std::ranges::replace_if(line, is_control, ' ');
  return std::string(trimmed(line));
}

}  // namespace

void append_asides(std::string& lines, std::string_view written) {
  while (!written.empty()) {
    const std::string line = take_line(written);
    const bool is_marked = line.starts_with('%') || line.starts_with(';');
    const std::string_view words = trimmed(std::string_view(line).substr(is_marked ? 1 : 0));
    // A lone star is the end of a game that has ended already.
    if (words.empty() || line == "*") continue;
    if (!lines.empty()) lines += '\n';
    lines += words;
  }
}

std::string aside_text(std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    const std::string line = take_line(lines);
    if (!line.empty()) text += "% " + line + '\n';
  }
  return text;
}

}  // namespace crownhead::records
