// A review's findings on their way to the browser.
// web/src/shared/game/review.ts has the types.
#pragma once

#include <span>
#include <string>

#include "games/review/finding.hpp"

namespace crownhead::wasm {

// `{finding, accuracy}`. `whole` is all of a review's findings once it has ended, and else empty.
std::string finding_json(const review::Finding& finding,
                         std::span<const review::Finding> whole = {});

}  // namespace crownhead::wasm
