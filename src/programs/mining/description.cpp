#include "programs/mining/description.hpp"

#include <algorithm>
#include <functional>

namespace crownhead::mining {
namespace {

// A weak level can hit on a move by luck, but seldom three times.
constexpr std::uint64_t tries_for_each_level = 3;

bool solves(Analyst& analyst, int level, const Sequence& solution) {
  for (std::uint64_t seed = 1; seed <= tries_for_each_level; ++seed) {
    for (std::size_t ply = 0; ply < solution.plies.size(); ply += 2) {
      const Place& place = solution.before(ply);
      if (place.moves == 1) continue;
      const auto played = analyst.ply_of(place, analyst.move_at(level, seed, place));
      if (!played || (played->move != solution.plies[ply].move && !played->wins())) return false;
    }
  }
  return true;
}

// The top level is not asked: it searches about as deeply as the search that confirmed the puzzle.
int weakest_solver(Analyst& analyst, const Sequence& solution) {
  int level = analyst.measures().first_solver;
  while (level < analyst.measures().levels && !solves(analyst, level, solution)) ++level;
  return level;
}

bool solver_has(const Sequence& solution, const auto& is_wanted) {
  for (std::size_t ply = 0; ply < solution.plies.size(); ply += 2) {
    if (std::invoke(is_wanted, solution.plies[ply])) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> themes_of(const Analyst& analyst, const Sequence& solution) {
  std::vector<std::string> themes;
  if (analyst.is_shot(solution.start, solution.plies)) themes.emplace_back("shot");
  if (solver_has(solution, &Ply::crowns)) themes.emplace_back("breakthrough");
  if (solver_has(solution, &Ply::is_quiet)) themes.emplace_back("trap");
  if (solution.start.is_ending) themes.emplace_back("ending");
  const Ply& last = solution.plies.back();
  if (last.wins() && last.after.is_check) themes.emplace_back("mate");
  return themes;
}

int first_rating_of(Analyst& analyst, const Sequence& solution) {
  constexpr int easiest = 600;
  constexpr int hardest = 2400;
  constexpr int for_all_levels = 1400;
  constexpr int for_each_move = 220;
  const int first = analyst.measures().first_solver;
  const int by_level = for_all_levels * (weakest_solver(analyst, solution) - first) /
                       (analyst.measures().levels - first);
  const int rating =
      easiest + by_level + for_each_move * (static_cast<int>(solution.solver_moves()) - 2);
  return std::clamp(rating, easiest, hardest);
}

}  // namespace crownhead::mining
