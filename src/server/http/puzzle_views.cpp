#include "server/http/puzzle_views.hpp"

#include <cmath>

namespace crownhead::http {

json::object puzzle_view(const store::RatedPuzzle& rated) {
  const game::Puzzle& puzzle = rated.puzzle;
  return {{"id", rated.id},
          {"game", puzzle.game},
          {"fen", puzzle.fen},
          {"solution", json::array(puzzle.solution.begin(), puzzle.solution.end())},
          {"rating", std::lround(rated.glicko.rating)},
          {"themes", json::array(puzzle.themes.begin(), puzzle.themes.end())},
          {"plays", rated.plays}};
}

json::array progress_view(const Call& call, store::Connection& db, PlayerId player) {
  const rating::Policy& policy = call.context.settings.rating;
  json::array view;
  for (const auto& [game, own, solved, best_run] : store::load_progress(db, player)) {
    view.push_back({{"game", game},
                    {"rating", own.glicko.rating},
                    {"deviation", rating::current(policy, own, call.now()).deviation},
                    {"provisional", rating::is_provisional(policy, own)},
                    {"tried", own.games},
                    {"solved", solved},
                    {"best_run", best_run}});
  }
  return view;
}

json::array tries_view(std::span<const store::PuzzleTry> tries) {
  json::array view;
  for (const auto& [puzzle, at, is_solved, before, after] : tries) {
    view.push_back({{"id", puzzle},
                    {"at", unix_ms(at)},
                    {"solved", is_solved},
                    {"before", before},
                    {"after", after}});
  }
  return view;
}

}  // namespace crownhead::http
