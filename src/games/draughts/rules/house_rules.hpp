// The changes to a variant that people play by at home. Each choice of them is a Variant too.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/draughts/rules/variant.hpp"

namespace crownhead::draughts {

// The names of those that the variant offers, of "optional_capture", "backward_capture" and
// "flying_kings". The names are stored and sent, so they never change.
std::span<const std::string_view> house_rules_for(const Variant& variant);

// The variant with just these house rules, in any order. It keeps its id and name, and lives as
// long as the program. Fails with "bad_command" for a name that the variant does not offer.
Result<const Variant*> with_house_rules(const Variant& variant,
                                        std::span<const std::string> names);

// The names of those that are in force, in the order of `house_rules_for`.
std::vector<std::string> house_rules_of(const Variant& variant);

constexpr bool has_house_rules(const Variant& variant) { return variant.derived_from != nullptr; }

constexpr const Variant& without_house_rules(const Variant& variant) {
  return has_house_rules(variant) ? *variant.derived_from : variant;
}
const Variant& without_house_rules(const Variant&& variant) = delete;

// Whether it is one of `variants` or comes from `with_house_rules`, rather than being a copy.
bool is_permanent(const Variant& variant);

}  // namespace crownhead::draughts
