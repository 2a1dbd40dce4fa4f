#include "games/draughts/rules/house_rules.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "base/text.hpp"
#include "games/draughts/rules/position.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::draughts {
namespace {

struct HouseRule {
  std::string_view name;
  bool (*holds)(const Variant&);
  bool (*suits)(const Variant&);
  void (*apply)(Variant&);
};

// A free choice makes every route a move, and on a roomy board one king can have tens of
// thousands. And nobody would ever capture in a game that is won by being captured.
bool suits_optional_captures(const Variant& variant) {
  const bool is_roomy =
      variant.board.square_count() > 50 || variant.capture_lines == CaptureLines::all_eight;
  const bool has_few_men = variant.lineup == Lineup::back_row;
  return (!is_roomy || has_few_men) && variant.no_move == NoMove::loses;
}

constexpr bool suits_any(const Variant& /*variant*/) { return true; }

constexpr auto house_rules = std::to_array<HouseRule>({
    {"optional_capture",
     [](const Variant& variant) { return variant.capturing == Capturing::optional; },
     suits_optional_captures,
     [](Variant& variant) {
       variant.capturing = Capturing::optional;
       variant.priorities = {};
     }},
    {"backward_capture",
     [](const Variant& variant) { return variant.men_capture == MenCapture::backward_too; },
     suits_any, [](Variant& variant) { variant.men_capture = MenCapture::backward_too; }},
    {"flying_kings", [](const Variant& variant) { return variant.kings == Kings::flying; },
     suits_any, [](Variant& variant) { variant.kings = Kings::flying; }},
});

// All that can be made of one variant.
struct Household {
  std::vector<std::string_view> names;
  std::vector<Variant> choices;  // a bit of the index for each of the names
};

Household household_from(const Variant& plain) {
  Household household{.choices = {plain}};
  for (const HouseRule& rule : house_rules) {
    if (rule.holds(plain) || !rule.suits(plain)) continue;
    household.names.push_back(rule.name);
    const std::size_t without = household.choices.size();
    for (std::size_t index = 0; index < without; ++index) {
      Variant changed = household.choices[index];
      changed.derived_from = &plain;
      rule.apply(changed);
      household.choices.push_back(changed);
    }
  }
  return household;
}

const Household& household_of(const Variant& variant) {
  [[clang::no_destroy]] static const auto households = [] {
    std::array<Household, variants.size()> all;
    std::ranges::transform(variants, all.begin(),
                           [](const Variant* plain) { return household_from(*plain); });
    return all;
  }();
  const auto plain = std::ranges::find(variants, variant.id, &Variant::id);
  assert(plain != variants.end());
  return households[plain - variants.begin()];
}

}  // namespace

std::span<const std::string_view> house_rules_for(const Variant& variant) {
  return household_of(variant).names;
}

Result<const Variant*> with_house_rules(const Variant& variant,
                                        std::span<const std::string> names) {
  const auto& [offered, choices] = household_of(variant);
  std::size_t choice = 0;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(offered, name);
    if (found == offered.end()) {
      return Error{"bad_command",
                   std::string(variant.name) + " has no house rule " + in_quotes(name) + ".",
                   because("house_rule", {{"game", variant.id}, {"text", excerpt_of(name)}})};
    }
    choice |= std::size_t{1} << (found - offered.begin());
  }
  return choice == 0 ? &without_house_rules(variant) : &choices[choice];
}

std::vector<std::string> house_rules_of(const Variant& variant) {
  std::vector<std::string> names;
  for (const HouseRule& rule : house_rules) {
    const bool is_added = rule.holds(variant) && !rule.holds(without_house_rules(variant));
    if (is_added) names.emplace_back(rule.name);
  }
  return names;
}

bool is_permanent(const Variant& variant) {
  if (!has_house_rules(variant)) return std::ranges::count(variants, &variant) != 0;
  return std::ranges::any_of(household_of(variant).choices,
                             [&](const Variant& choice) { return &choice == &variant; });
}

}  // namespace crownhead::draughts
