#include "games/draughts/rules/full_id.hpp"

#include <vector>

#include "base/text.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::draughts {

std::string full_id_of(const Variant& variant) {
  std::string full_id(variant.id);
  for (const std::string& name : house_rules_of(variant)) full_id += '+' + name;
  return full_id;
}

Result<const Variant*> find_by_full_id(std::string_view full_id) {
  auto plain = find_variant(take_until(full_id, '+'));
  if (!plain || full_id.empty()) return plain;
  std::vector<std::string> names;
  while (!full_id.empty()) names.emplace_back(take_until(full_id, '+'));
  return with_house_rules(**plain, names);
}

}  // namespace crownhead::draughts
