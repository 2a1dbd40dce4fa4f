// The opening explorer: the moves that were played in a position, and some of their games.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/library/games.hpp"
#include "server/library/tally.hpp"

namespace crownhead::library {

// A whole shelf, or one player's public matches.
struct Source {
  Shelf shelf = Shelf::library;
  std::optional<PlayerId> player;
  std::optional<Seat> seat;  // the player's
};

struct ExploredMove {
  std::string move;
  MoveTally tally;
};

struct Example {
  std::string move;
  int ply = 0;  // of the position, in this game
  Heading heading;
  std::optional<MatchId> match;  // if it is one; then the heading's id is of no use
};

struct Exploration {
  std::vector<ExploredMove> moves;  // most played first
  std::vector<Example> examples;
};

Exploration explore(Connection& db, const records::Junction& junction, const Source& source);

}  // namespace crownhead::library
