// Chooses the generator that was compiled for a variant, once for a whole call.
#pragma once

#include "games/draughts/rules/generator/rules.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::draughts {

// A build for size, as the browser's is, keeps a single generator for all variants. An
// unoptimised build would gain nothing from the time spent on them all.
#if defined(__OPTIMIZE_SIZE__)
inline constexpr std::size_t compiled_variants = 0;
#elif !defined(__OPTIMIZE__)
inline constexpr std::size_t compiled_variants = 2;
#else
inline constexpr std::size_t compiled_variants = variants.size();
#endif

// Calls `work(rules)` with the variant's FixedRules, or with OpenRules if it has none.
template <std::size_t Index = 0, typename Work>
decltype(auto) with_rules(const Variant& variant, Side side, const Work& work) {
  if constexpr (Index == compiled_variants) {
    return work(OpenRules(variant, side));
  } else {
    if (&variant != variants[Index]) return with_rules<Index + 1>(variant, side, work);
    if (side == Side::white) return work(FixedRules<*variants[Index], Side::white>());
    return work(FixedRules<*variants[Index], Side::black>());
  }
}

}  // namespace crownhead::draughts
