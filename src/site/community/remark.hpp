// What people type for others to read: a line of chat, or the reason for a report.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace crownhead::community {

// In Unicode code points.
inline constexpr std::size_t longest_chat_line = 200;
inline constexpr std::size_t longest_reason = 500;

// On one line, without what could hide, reorder or overprint the text around it. Fails with
// "bad_text" if nothing is left, or too much.
Result<std::string> tidy_remark(std::string_view text, std::size_t longest);

}  // namespace crownhead::community
