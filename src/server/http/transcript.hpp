// A match of any game and any number of seats as plain text: PDN's tags, then a line for each
// turn.
#pragma once

#include <string>

#include "server/service/matches/table.hpp"

namespace crownhead::http {

std::string transcript_of(const service::Table& table, game::Viewer viewer, std::string_view site);

}  // namespace crownhead::http
