// Our own engine as the analyst of a draughts variant.
#pragma once

#include "games/draughts/rules/variant.hpp"
#include "programs/mining/analyst.hpp"

namespace crownhead::mining {

std::unique_ptr<Analyst> draughts_analyst(const draughts::Variant& variant);

}  // namespace crownhead::mining
