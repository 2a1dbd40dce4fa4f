// The settings and the season in force, as the API answers them and the pages print them.
#pragma once

#include "api/call.hpp"

namespace crownhead::api {

json::object settings_view(const Context& context);
Result<json::object> season_view(const Context& context);

}  // namespace crownhead::api
