// A tournament's events as the database keeps them. This format is forever.
#pragma once

#include <string>
#include <string_view>

#include "site/tournament/events.hpp"

namespace crownhead::protocol {

std::string_view kind_of(const tournament::Happening& what);
std::string stored_body(const tournament::Happening& what);

// Fails with "damaged".
Result<tournament::Happening> read_tournament_event(std::string_view kind, std::string_view body);

}  // namespace crownhead::protocol
