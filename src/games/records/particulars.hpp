// What a record's tags say of who played, when, and with what result.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/game/record.hpp"
#include "games/game/side.hpp"
#include "games/records/record.hpp"

namespace crownhead::records {

// On one line, with single spaces and no control characters. Empty if the tag is null.
std::string one_line_of(const Tag* tag);

// By seat, where `first` is the side that moves first in the usual start.
std::array<std::string, 2> players_of(const Record& record, game::Side first);

// The Result tag's, or else the one after the moves. Fails with "bad_result".
Result<game::Score> result_of(const Record& record, std::vector<Problem>& warnings);

// Null for `????.??.??`.
const Tag* date_tag_of(const Record& record);

}  // namespace crownhead::records
