// A match of any game and any number of seats as plain text: PDN's tags, then a line for each
// turn.
#pragma once

#include <string>

#include "site/match/match.hpp"

namespace crownhead::http {

// `names` are by seat.
std::string transcript_of(const match::Match& match, std::span<const std::string> names,
                          game::Viewer viewer, std::string_view site);

}  // namespace crownhead::http
