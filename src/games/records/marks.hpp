// The marks on a move, as files spell them and as the standards do.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace crownhead::records {

// One spelling for each meaning: `!` for `$1`, `$7` for `*`, `$18` for `+-`. None if PDN 3.0 has
// no way to write it beside the move's `others`.
std::optional<std::string> mark_of(std::string_view glyph, std::span<const std::string> others);

// `$1` for `!`. None for a mark such as `(?)`.
std::optional<std::string> number_of_mark(std::string_view mark);

// What follows the move in PDN: `!? $7`.
std::string marks_text(std::span<const std::string> marks);

}  // namespace crownhead::records
