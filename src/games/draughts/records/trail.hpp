// Positions and moves of draughts as the numbers of a trail.
#pragma once

#include "games/draughts/records/replay.hpp"
#include "games/records/trail.hpp"

namespace crownhead::pdn {

// Of a replay that has a start. Under house rules it has no edges, so no explorer counts it.
records::Trail trail_of(const Replay& replay);

// An empty `fen` is the usual start. Fails with "bad_position".
Result<records::Junction> junction_at(const draughts::Variant& variant, std::string_view fen);

}  // namespace crownhead::pdn
