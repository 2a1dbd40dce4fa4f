// A tournament's events, and the rows that are derived from them.
#pragma once

#include "server/service/tournaments/writes.hpp"
#include "server/store/locks.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// That one player may organise, and be in, at a time.
inline constexpr int most_open_tournaments = 20;

Locks locks_for(const service::TournamentWrite& write);

// As service::Store::write_tournament.
Result<service::Receipt> write_tournament(Connection& db, const rating::Policy& policy,
                                          const service::TournamentWrite& write);

// Those after `seq`. Fails with "damaged".
Result<tournament::Events> load_tournament_events(Connection& db, TournamentId id, match::Seq seq);

// In the transaction that ends the match, so that no result is ever lost.
void note_score(Connection& db, MatchId match, tournament::Score score);

// That the player has paid into tournaments which are not over.
ledger::Coins fees_in_escrow(Connection& db, PlayerId player);

}  // namespace crownhead::store
