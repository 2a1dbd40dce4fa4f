// The generator behind two pointers, so that the search is compiled for each width of bitboard
// and not for each variant.
#pragma once

#include "draughts/list.hpp"
#include "engine/bitboards.hpp"

namespace crownhead::engine {

template <typename Bits>
using Plies = draughts::List<Ply<Bits>, 64>;

// What faces the player to move.
enum class Outlook { no_move, must_capture, threatened, calm };

// For one side of one variant.
template <typename Bits>
struct Generator {
  void (*list)(const Placement<Bits>&, Plies<Bits>&);
  Outlook (*outlook)(const Placement<Bits>&);
};

template <typename Bits>
Generator<Bits> generator_for(const Variant& variant, Side side);

}  // namespace crownhead::engine
