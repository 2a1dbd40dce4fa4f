// A study as strict PDN 3.0.
#pragma once

#include <string>

#include "games/records/study.hpp"

namespace crownhead::pdn {

// See `records::Format::write_study`.
Result<std::string> write_study(const records::Study& study);

}  // namespace crownhead::pdn
