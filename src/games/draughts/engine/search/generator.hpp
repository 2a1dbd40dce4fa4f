// The generator behind pointers, so that the search is compiled for each width of bitboard
// and not for each variant.
#pragma once

#include <array>

#include "games/draughts/engine/search/node.hpp"
#include "games/draughts/rules/list.hpp"

namespace crownhead::engine {

template <typename Bits>
using Plies = draughts::List<Ply<Bits>, 64>;

// What faces the player to move. Where the first king wins, a step to the far row is played out
// as a capture is, and is a threat as a capture is.
enum class Outlook { no_move, must_capture, can_win_race, threatened, calm };

template <typename Bits>
class Generator {
 public:
  // The variant's board needs `Bits`.
  explicit Generator(const Variant& variant);

  Outlook outlook_of(const Node<Bits>& node) const { return of(node).outlook(node.placement); }

  Plies<Bits> moves_of(const Node<Bits>& node) const {
    Plies<Bits> plies;
    add_moves_of(node, plies);
    return plies;
  }

  // Returns the jumps that it took to find them.
  std::size_t add_moves_of(const Node<Bits>& node, Plies<Bits>& plies) const {
    return of(node).list(node.placement, plies);
  }

 private:
  struct Compiled {
    std::size_t (*list)(const Placement<Bits>&, Plies<Bits>&);
    Outlook (*outlook)(const Placement<Bits>&);
  };

  const Compiled& of(const Node<Bits>& node) const {
    return sides_[static_cast<std::size_t>(node.side)];
  }

  std::array<Compiled, 2> sides_;
};

}  // namespace crownhead::engine
