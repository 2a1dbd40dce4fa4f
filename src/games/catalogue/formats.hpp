// Every kind of game file that the site reads.
#pragma once

#include "games/records/format.hpp"

namespace crownhead::catalogue {

// PDN comes first, and stands for a file that shows no format.
records::Formats formats();

}  // namespace crownhead::catalogue
