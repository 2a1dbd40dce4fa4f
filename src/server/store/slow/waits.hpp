// The row that each live slow match has beside its events: what it waits for, when a sweep must
// next look at it, and its conditional moves. Lists and deadlines need nothing else.
#pragma once

#include <optional>
#include <vector>

#include "server/store/people/consequences.hpp"

namespace crownhead::store {

// After the append's own rows are written.
void note_wait(Connection& db, const service::Append& append, Affected& affected);

// The next columns of a row of `slow_matches`: mover, ply, since and allowance_ms.
match::Wait read_wait(Rows& row);
std::optional<match::Wait> find_wait(Connection& db, MatchId match);

// Empty unless it is a live slow match.
match::PlanLines load_plan(Connection& db, MatchId match);

// Empty too unless it is this seat's.
match::PlanLines load_plan_of(Connection& db, MatchId match, Seat seat);

// Has the next sweep look at the player's matches, whose deadlines have changed.
void look_at_matches_of(Connection& db, PlayerId player);

// With a new slow match or seek, which may be the only one.
void watch_for_outages(Connection& db, Instant now);

// Those that ended after then, in order.
match::Stoppages load_outages(Connection& db, Instant since);

protocol::SlowGames load_slow_games(Connection& db, PlayerId player);

}  // namespace crownhead::store
