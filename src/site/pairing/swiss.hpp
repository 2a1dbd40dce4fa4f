// The next round of a Swiss, after FIDE's Dutch system. docs/using/pairing.md has the rules.
#pragma once

#include <span>

#include "site/pairing/card.hpp"

namespace crownhead::pairing {

struct SwissOptions {
  bool has_colours = true;  // false if each pair plays both sides
  int rounds = 0;           // planned, or 0 if unknown
  Seat top_seat{0};         // of the top player in round 1
};

// Among those who are `present` (one flag for each card). Nothing if the absolute rules (no
// opponent twice, no second pairing bye) allow no round. Deterministic, and safe on any thread.
std::optional<Round> pair_swiss(std::span<const Card> cards, const std::vector<bool>& present,
                                const SwissOptions& options = {});

}  // namespace crownhead::pairing
