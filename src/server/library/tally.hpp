// How the games that reached a position went on from it.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "server/library/openings.hpp"

namespace crownhead::library {

inline constexpr std::size_t most_examples = 8;

struct MoveTally {
  std::array<std::int64_t, 4> by_score{};
  std::vector<GameId> examples;  // the last that were added to the shelf, last first

  std::int64_t games() const;
  void add_example(GameId id);

  bool operator==(const MoveTally&) const = default;
};

using Tally = std::map<records::MoveCode, MoveTally>;

// A game that comes back to the position counts once for each different move.
void count_opening(Tally& tally, PositionKey position, const Opening& opening);

}  // namespace crownhead::library
