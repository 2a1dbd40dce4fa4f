// A match of two as the scoresheet from which its game writes a record.
#pragma once

#include <span>

#include "games/game/record.hpp"
#include "site/match/match.hpp"

namespace crownhead::http {

// `names` are by seat.
game::Scoresheet scoresheet_of(const match::Match& match, std::span<const std::string> names,
                               const std::string& site);

}  // namespace crownhead::http
