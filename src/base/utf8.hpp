// Single characters to and from UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace crownhead {

struct Character {
  char32_t point;
  std::size_t length;  // in bytes
};

constexpr bool is_surrogate(char32_t point) { return point >= 0xd800 && point <= 0xdfff; }

// None unless `text` opens with well-formed UTF-8.
std::optional<Character> first_character(std::string_view text);

bool is_utf8(std::string_view text);

void append_utf8(char32_t point, std::string& text);

}  // namespace crownhead
