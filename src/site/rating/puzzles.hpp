// Puzzles' ratings: a first try counts as a game between the solver and the puzzle.
#pragma once

#include "site/rating/policy.hpp"

namespace crownhead::rating {

// Lower than a player's, so that a beginner's first puzzles are ones that they can solve.
inline constexpr double first_solver_rating = 1000;

Rating new_solver(const Policy& policy);

// Its estimate says more than a newcomer's rating does.
Glicko new_puzzle(const Policy& policy, int estimate);

struct AfterTry {
  Rating solver;
  Glicko puzzle;
};

// Each from the values that both had before.
AfterTry rate_try(const Policy& policy, const Rating& solver, const Glicko& puzzle, bool is_solved,
                  Instant now);

}  // namespace crownhead::rating
