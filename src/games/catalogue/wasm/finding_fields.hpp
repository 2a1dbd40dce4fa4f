// The findings of a review, as the browser hands them back.
#pragma once

#include <string_view>
#include <vector>

#include "games/review/finding.hpp"

namespace crownhead::wasm {

// Commas part the findings, and semicolons each one's members, which are in their order. Prospects
// are White's, and spaces part the members of a member. The list ends at one with no best move.
std::vector<review::Finding> findings_from_fields(std::string_view text);

}  // namespace crownhead::wasm
