// Who meets whom in a Swiss round, before seats are given.
#pragma once

#include <span>

#include "site/pairing/entrant.hpp"

namespace crownhead::pairing {

struct Board {
  const Entrant* higher;
  const Entrant* lower;  // null for the bye
};

using Boards = std::vector<Board>;

// The best that the absolute rules allow for entrants in order of rank, without the board
// `shunned`.
std::optional<Boards> best_boards(std::span<const Entrant> entrants,
                                  std::optional<Board> shunned = {});

}  // namespace crownhead::pairing
