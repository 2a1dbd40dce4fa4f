// What parts players on equal points, by FIDE's tie-break regulations of March 2026 (C.07).
#pragma once

#include <span>

#include "site/pairing/card.hpp"

namespace crownhead::pairing {

// In quarter points.
struct Tiebreaks {
  int buchholz = 0;
  int sonneborn_berger = 0;

  bool operator==(const Tiebreaks&) const = default;
};

enum class System { swiss, round_robin };

// One for each card. Pending games count for nothing.
std::vector<Tiebreaks> tiebreaks(std::span<const Card> cards, System system);

// The performance figure from the ratings of the opponents met and the half points scored against
// them; nothing without a game.
std::optional<int> performance(std::span<const double> opponents, int half_points);

}  // namespace crownhead::pairing
