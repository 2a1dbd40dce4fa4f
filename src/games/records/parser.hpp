// The tokens of one game, to its record.
#pragma once

#include "games/records/lexer.hpp"
#include "games/records/record.hpp"

namespace crownhead::records {

enum class Found { game, prose, nothing };

// Fills an empty `record` with the next game, and leaves `lexer` after it. Gives up early on a
// long stretch with no game, having passed some of it.
Found parse_game(Lexer& lexer, Record& record);

}  // namespace crownhead::records
