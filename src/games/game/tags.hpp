// The pieces of text that PDN and the plain transcript share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace crownhead::game {

// `[Name "value"]` and a line end. Whatever `value` holds, it stays inside the quotes.
std::string tag_line(std::string_view name, std::string_view value);

// `[HouseRules "optional_capture flying_kings"]`.
inline constexpr std::string_view house_rules_tag = "HouseRules";
std::string house_rules_value(std::span<const std::string> options);

// `H:MM:SS`.
std::string clock_face(Millis time);

}  // namespace crownhead::game
