// The seat that a player is due in a Swiss, and who gets which when two meet (FIDE C.04.3).
#pragma once

#include <array>

#include "site/pairing/card.hpp"

namespace crownhead::pairing {

enum class Wish { none, mild, strong, absolute };

// Only games count, not forfeits or byes. With none, either seat will do.
struct Colours {
  std::vector<Seat> past;
  int lead = 0;  // games in the first seat, less those in the second
  Wish wish = Wish::none;
  Seat wanted{0};
  std::array<bool, 2> is_barred{};  // by seat: it would be the third running, or three ahead
};

Colours colours_of(const Card& card);

// What two players must give up if they meet.
struct Clash {
  int broken_limits = 0;
  Wish denied = Wish::none;
};

Clash clash_of(const Colours& one, const Colours& other);

// The seat of the higher ranked player; nothing if neither has played.
std::optional<Seat> seat_of_higher(const Colours& higher, const Colours& lower);

}  // namespace crownhead::pairing
