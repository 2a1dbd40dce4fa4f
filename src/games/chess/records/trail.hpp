// Positions and moves of chess as the numbers of a trail.
#pragma once

#include "games/chess/records/checker.hpp"
#include "games/records/trail.hpp"

namespace crownhead::pgn {

// Of a replay that has a start.
records::Trail trail_of(const Replay& replay);

// An empty `fen` is the usual start. Fails with "bad_position".
Result<records::Junction> junction_at(chess::Variant variant, std::string_view fen);

}  // namespace crownhead::pgn
