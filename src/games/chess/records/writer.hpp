// Games in the export form of the PGN standard.
#pragma once

#include <string>

#include "games/game/record.hpp"
#include "games/records/study.hpp"

namespace crownhead::pgn {

// See `records::Format::write_study`.
Result<std::string> write_study(const records::Study& study);

// With the clocks. It ends with a blank line, so games may be joined.
Result<std::string> write(const game::Scoresheet& sheet);

}  // namespace crownhead::pgn
