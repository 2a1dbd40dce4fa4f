// Making a tournament from a request.
#pragma once

#include "server/http/call.hpp"

namespace crownhead::http {

Answer make_tournament(const Call& call);

// A series' period by its name in the API.
inline constexpr auto repeat_names = std::to_array<std::string_view>({"hour", "day", "week"});
inline constexpr auto repeat_periods = std::to_array<Millis>({1h, 24h, 7 * 24h});

}  // namespace crownhead::http
