// Keeping a node up to date with its tournaments.
#pragma once

#include "server/service/tournaments/writes.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// As service::Store::follow_tournament.
Result<service::TournamentNews> follow_tournament(Connection& db,
                                                  const service::TournamentQuestion& question);

// Those of this node, or of none, that have something to do by then or a result to take in.
std::vector<TournamentId> due_tournaments(Connection& db, service::NodeId node, Instant time);

}  // namespace crownhead::store
