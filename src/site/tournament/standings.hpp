// The table of a tournament, which is worked out from its boards and never stored.
#pragma once

#include "site/pairing/tiebreaks.hpp"
#include "site/tournament/tournament.hpp"

namespace crownhead::tournament {

// One game of a player's, or a round without one.
struct Cell {
  int round = 0;
  pairing::Line line;  // its opponent is an entrant's number
  std::optional<BoardNumber> board;
  int half_points = 0;
};

struct Standing {
  Number entrant = 0;
  int rank = 0;  // shared by those whom nothing separates
  int half_points = 0;
  int games = 0;  // that were played
  pairing::Tiebreaks tiebreaks;
  std::optional<int> performance;
  bool is_on_fire = false;  // in an arena, the next game counts double
  std::vector<Cell> cells;
};

// Of all who are listed, the best first, and those who were removed last.
std::vector<Standing> standings_of(const Tournament& tournament);

// The pairing cards of a Swiss or a round robin, with a line for each leg of each round.
struct Cards {
  std::vector<Number> entrants;  // by starting number: the highest rating first
  std::vector<pairing::Card> cards;
};

Cards cards_of(const Tournament& tournament);

}  // namespace crownhead::tournament
