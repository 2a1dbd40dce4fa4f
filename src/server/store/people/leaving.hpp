// What becomes of a player's dealings with others when they sign in as a guest, or are deleted.
#pragma once

#include "server/store/sql.hpp"

namespace crownhead::store {

// Signing in must not shake off a block, a report, a mute or a wait.
void hand_dealings_over(Connection& db, PlayerId guest, PlayerId account);

// The log keeps who did what, but nothing that was written about the player.
void forget_dealings(Connection& db, PlayerId player);

}  // namespace crownhead::store
