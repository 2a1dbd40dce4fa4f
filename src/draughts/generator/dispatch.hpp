// Chooses the generator that was compiled for a variant, once for a whole call.
#pragma once

#include "draughts/generator/rules.hpp"
#include "draughts/variants.hpp"

namespace crownhead::draughts {

// Calls `work(rules)` with FixedRules. `variant` is one of `variants`.
template <std::size_t Index = 0, typename Work>
decltype(auto) with_fixed_rules(const Variant& variant, Side side, Work work) {
  if constexpr (Index + 1 < variants.size()) {
    if (&variant != variants[Index]) return with_fixed_rules<Index + 1>(variant, side, work);
  }
  assert(&variant == variants[Index]);
  if (side == Side::white) return work(FixedRules<*variants[Index], Side::white>());
  return work(FixedRules<*variants[Index], Side::black>());
}

// The same, but a build for size (the browser's) keeps a single generator for all variants.
template <typename Work>
decltype(auto) with_rules(const Variant& variant, Side side, Work work) {
#ifdef __OPTIMIZE_SIZE__
  return work(OpenRules(variant, side));
#else
  return with_fixed_rules(variant, side, work);
#endif
}

}  // namespace crownhead::draughts
