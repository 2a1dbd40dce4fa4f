#include "site/rating/puzzles.hpp"

#include <algorithm>

namespace crownhead::rating {

Rating new_solver(const Policy& policy) {
  return {{first_solver_rating, policy.newcomer.deviation, policy.newcomer.volatility}};
}

Glicko new_puzzle(const Policy& policy, int estimate) {
  constexpr double deviation = 150;
  return {static_cast<double>(estimate), std::min(deviation, policy.newcomer.deviation),
          policy.newcomer.volatility};
}

AfterTry rate_try(const Policy& policy, const Rating& solver, const Glicko& puzzle, bool is_solved,
                  Instant now) {
  const Constants constants = constants_of(policy);
  const Glicko before = current(policy, solver, now);
  const Encounter of_the_solver{puzzle, is_solved ? 1.0 : 0.0};
  const Encounter of_the_puzzle{before, 1 - of_the_solver.score};
  return {{after_period(before, {&of_the_solver, 1}, constants), solver.games + 1, now},
          after_period(puzzle, {&of_the_puzzle, 1}, constants)};
}

}  // namespace crownhead::rating
