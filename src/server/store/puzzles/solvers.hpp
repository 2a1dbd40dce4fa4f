// What each player has done with the puzzles: their first tries, their ratings and their best
// runs.
#pragma once

#include "server/store/puzzles/stock.hpp"

namespace crownhead::store {

// In one game.
struct Progress {
  std::string game;
  rating::Rating rating;  // its games are first tries
  int solved = 0;
  int best_run = 0;
};

std::vector<Progress> load_progress(Connection& db, PlayerId player);
Progress progress_in(Connection& db, const rating::Policy& policy, PlayerId player,
                     std::string_view game);

struct PuzzleTry {
  std::string puzzle;
  Instant at;
  bool is_solved = false;
  double before = 0;  // the solver's rating
  double after = 0;
};

std::optional<PuzzleTry> find_try(Connection& db, PlayerId player, std::string_view puzzle);

// Oldest first.
std::vector<PuzzleTry> load_tries(Connection& db, PlayerId player);

// In these two the player is locked. The first is for a puzzle that they have not tried.
PuzzleTry add_try(Connection& db, const rating::Policy& policy, PlayerId player,
                  const RatedPuzzle& puzzle, bool is_solved, Instant now);
void note_run(Connection& db, const rating::Policy& policy, PlayerId player, std::string_view game,
              int score);

// The account takes the guest's tries of other puzzles, their better runs, and their rating in
// each game in which it has tried none.
void hand_puzzles_over(Connection& db, const rating::Policy& policy, PlayerId guest,
                       PlayerId account);

void forget_puzzles(Connection& db, PlayerId player);

}  // namespace crownhead::store
