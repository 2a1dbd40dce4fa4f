// What keeps several writers out of each other's way. SQLite has one, so there these do nothing.
//
// Locks last until the transaction ends, and cost no round trip of their own. They are taken in
// one order: match heads by id, players by id, names, the house's purse, and at the commit, bands.
// Taking them out of order is safe too: the deadlock that it risks ends in a retry.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "server/store/sql.hpp"

namespace crownhead::store {

// A player's lock covers their status, secrets, sessions, seats, ratings and coins.
struct Locks {
  std::vector<MatchId> matches;
  std::vector<PlayerId> players;
  std::vector<MatchId> seated_in;  // for whoever sits there

  void add(const Locks& more);
};

void take_locks(Connection& db, const Locks& locks);
void lock_player(Connection& db, PlayerId player);

// Whoever the token belongs to, and `other`.
void lock_caller(Connection& db, std::string_view token, std::optional<PlayerId> other = {});

enum class Sharing { exclusive, shared };

// For what has no row to lock, such as a name that is free.
void lock_topic(Connection& db, std::string_view topic, Sharing sharing = Sharing::exclusive);

// For a chore that any node can do, so that none waits for one that is frozen. It costs a round
// trip.
bool try_lock_topic(Connection& db, std::string_view topic);

}  // namespace crownhead::store
