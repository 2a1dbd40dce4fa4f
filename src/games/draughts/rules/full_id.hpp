// One text for a variant and its house rules: `english+optional_capture+flying_kings`.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/draughts/rules/variant.hpp"

namespace crownhead::draughts {

std::string full_id_of(const Variant& variant);

// Fails as `find_variant` and `with_house_rules` do.
Result<const Variant*> find_by_full_id(std::string_view full_id);

}  // namespace crownhead::draughts
