// Puzzles, and a player's progress with them, as JSON.
#pragma once

#include "server/http/call.hpp"
#include "server/store/puzzles/solvers.hpp"

namespace crownhead::http {

json::object puzzle_view(const store::RatedPuzzle& rated);
json::array progress_view(const Call& call, store::Connection& db, PlayerId player);
json::array tries_view(std::span<const store::PuzzleTry> tries);

}  // namespace crownhead::http
