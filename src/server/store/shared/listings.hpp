// How any node finds a live match: by its join code, or on the list. A slow match is on
// no list, and once it has begun its own row keeps its code.
#pragma once

#include "server/store/page.hpp"
#include "server/store/sql.hpp"
#include "site/match/terms.hpp"

namespace crownhead::store {

// Fails with "busy" if the code is in use.
Result<> add_listing(Connection& db, MatchId id, const match::Terms& terms);

void strengthen_listing(Connection& db, MatchId id, double rating);
void remove_listing(Connection& db, MatchId id);

// Fails with "unknown_code".
Result<MatchId> find_code(Connection& db, std::string_view code);

// Strongest first. An empty `game` means all.
Page<MatchId> load_listed(Connection& db, std::string_view game, Window window);
std::int64_t count_listed(Connection& db, std::string_view game);

}  // namespace crownhead::store
