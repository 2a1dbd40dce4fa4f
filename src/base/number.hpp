// A number from text that holds nothing else.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace crownhead {

// `format` is what std::from_chars takes after the number.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, auto... format) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, number, format...);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace crownhead
