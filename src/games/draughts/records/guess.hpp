// Which variant a file is of, when nobody says.
#pragma once

#include <string_view>

#include "games/draughts/rules/variant.hpp"

namespace crownhead::pdn {

// The variant in which most of a file's first games that name none are legal, or else get
// furthest; `preferred` on a tie. Null if every game names its own.
const draughts::Variant* likeliest_variant(std::string_view file,
                                           const draughts::Variant* preferred);

}  // namespace crownhead::pdn
