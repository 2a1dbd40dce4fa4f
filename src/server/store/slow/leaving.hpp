// What becomes of a player's slow games when they sign in as a guest, are banned or are deleted.
#pragma once

#include "base/result.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// Before the guest's seats change hands. Fails with "in_match" if the two are playing each other.
Result<> hand_slow_games_over(Connection& db, PlayerId guest, PlayerId account);

// Their seeks and conditional moves end now, and the next sweep has them forfeit their matches.
void leave_slow_games(Connection& db, PlayerId player);

// Their notes and holidays.
void forget_slow_games(Connection& db, PlayerId player);

}  // namespace crownhead::store
