#include "server/store/idle_guests.hpp"

#include "server/store/locks.hpp"

namespace crownhead::store {
namespace {

// An update and not a query, so that it holds the row against another node's sign-up or clean-up.
bool hold_if_idle(Connection& db, PlayerId guest) {
  return db.run(
             "UPDATE players SET name = name WHERE id = $1 AND status = 'guest'"
             " AND NOT EXISTS (SELECT 1 FROM seats WHERE player = $1)"
             " AND NOT EXISTS (SELECT 1 FROM slow_seeks WHERE player = $1)"
             " AND NOT EXISTS (SELECT 1 FROM entrants WHERE player = $1)"
             " AND NOT EXISTS (SELECT 1 FROM solvers WHERE player = $1)"
             " AND NOT EXISTS (SELECT 1 FROM reports WHERE player = $1)"
             " AND NOT EXISTS (SELECT 1 FROM presence WHERE player = $1)",
             {guest}) == 1;
}

}  // namespace

std::vector<PlayerId> idle_guests(Connection& db, Instant joined_before, PlayerId after,
                                  int most) {
  Rows rows = db.query(
      "SELECT id FROM players WHERE id > $1 AND status = 'guest' AND joined_at < $2"
      " AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player = players.id) ORDER BY id LIMIT $3",
      {after, joined_before, most});
  return rows.column<PlayerId>();
}

int forget_guests(Connection& db, std::span<const PlayerId> guests) {
  // First, so that each is judged with any seat that another node was just giving them.
  take_locks(db, {.players = {guests.begin(), guests.end()}});
  int forgotten = 0;
  for (const PlayerId guest : guests) {
    if (!hold_if_idle(db, guest)) continue;
    db.run("DELETE FROM sessions WHERE player = $1", {guest});
    db.run("DELETE FROM players WHERE id = $1", {guest});
    ++forgotten;
  }
  return forgotten;
}

}  // namespace crownhead::store
