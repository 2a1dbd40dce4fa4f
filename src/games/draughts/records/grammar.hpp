// The tokens that PDN has and PGN has not.
#pragma once

#include "games/records/grammar.hpp"

namespace crownhead::pdn {

extern const records::Grammar grammar;

}  // namespace crownhead::pdn
