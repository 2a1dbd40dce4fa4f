// PDN, for programs that take any kind of file.
#pragma once

#include "games/records/format.hpp"

namespace crownhead::pdn {

extern const records::Format format;

}  // namespace crownhead::pdn
