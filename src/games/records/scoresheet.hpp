// The tags that say when and how fast a match was played, which PDN and PGN spell alike.
#pragma once

#include <optional>
#include <string>

#include "games/game/record.hpp"

namespace crownhead::records {

// `2024.02.09`, or `????.??.??`.
std::string date_text(std::optional<Instant> instant);

// `07:00:05`.
std::string time_text(Instant instant);

// `300+3`.
std::string time_control_text(const game::Scoresheet::Clock& clock);

}  // namespace crownhead::records
