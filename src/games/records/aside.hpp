// Text that stands around games: titles, notes and `%` lines.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::records {

// Appends each line of `written` that says something, without its `%` or `;`. A line end parts
// them.
void append_asides(std::string& lines, std::string_view written);

// Each as a `%` line, the one form that the standards have for text outside a game.
std::string aside_text(std::string_view lines);

}  // namespace crownhead::records
