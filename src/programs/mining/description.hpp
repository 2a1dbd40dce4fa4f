// What a solution is about, and how hard it is likely to be.
#pragma once

#include "programs/mining/solution.hpp"

namespace crownhead::mining {

// Of `game::puzzle_themes`, in their order.
std::vector<std::string> themes_of(const Analyst& analyst, const Sequence& solution);

// From 600 to 2,400: by the weakest level that solves it, and by its length.
int first_rating_of(Analyst& analyst, const Sequence& solution);

}  // namespace crownhead::mining
