// The layout of the moves that we write.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

namespace crownhead::records {

// `12. ` or `12... `, for the move that is made after `ply` others.
inline std::string number_of_ply(std::size_t ply) {
  return std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ");
}

// On the last line. `text` has a line end already.
inline std::size_t room_in(const std::string& text) {
  constexpr std::size_t line_width = 79;
  return line_width - std::min(text.size() - text.rfind('\n') - 1, line_width);
}

// After a space, or on a new line if they would not fit.
inline void append_wrapped(std::string& text, const std::string& words) {
  if (!text.ends_with('\n')) text += words.size() < room_in(text) ? ' ' : '\n';
  text += words;
}

}  // namespace crownhead::records
