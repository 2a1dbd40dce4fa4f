// The tokens that PGN has and PDN has not.
#pragma once

#include "games/records/grammar.hpp"

namespace crownhead::pgn {

extern const records::Grammar grammar;

}  // namespace crownhead::pgn
