// The explorer's index of a shelf. Games that no ready segment covers are read one by one, so the
// counts are right whether or not the index is up to date.
#pragma once

#include "server/library/database.hpp"
#include "server/library/segment.hpp"

namespace crownhead::library {

// Fewer games than this are quicker to read than to index.
inline constexpr std::int64_t usual_loose_games = 255;

Tally count_position(Connection& db, Shelf shelf, PositionKey position);

// Makes segments until at most `loose` games at the shelf's end are in none, and clears away those
// that were dropped. Any number of processes may do so at once, or stop half-way.
Result<> update_index(const Database& database, Shelf shelf,
                      std::int64_t loose = usual_loose_games);

// In the transaction that takes games of this run off the shelf.
void drop_segments(Connection& db, Shelf shelf, Run run);

}  // namespace crownhead::library
