#include "server/store/slow/leaving.hpp"

#include "server/store/slow/waits.hpp"

namespace crownhead::store {

Result<> hand_slow_games_over(Connection& db, PlayerId guest, PlayerId account) {
  if (db.exists("SELECT 1 FROM seats AS own CROSS JOIN seats AS other"
                " WHERE own.player = $1 AND own.ended_at IS NULL AND own.is_slow = 1"
                "   AND other.match = own.match AND other.player + 0 = $2",
                {guest, account})) {
    return Error{"in_match", "You are playing a slow match against that account. End it first.",
                 because("against_account")};
  }
  db.send(
      "INSERT INTO slow_seeks (player, game, days, stake, since)"
      " SELECT $2, game, days, stake, since FROM slow_seeks WHERE player = $1"
      " ON CONFLICT DO NOTHING",
      {guest, account});
  db.send("DELETE FROM slow_seeks WHERE player = $1", {guest});
  return Done{};
}

void leave_slow_games(Connection& db, PlayerId player) {
  db.send("DELETE FROM slow_seeks WHERE player = $1", {player});
  db.send(
      "UPDATE slow_matches SET plan = '' WHERE EXISTS (SELECT 1 FROM seats"
      "   WHERE seats.match = slow_matches.match AND seat = 1 - mover AND player + 0 = $1)"
      " AND match IN (SELECT match FROM seats WHERE player = $1 AND ended_at IS NULL)",
      {player});
  look_at_matches_of(db, player);
}

void forget_slow_games(Connection& db, PlayerId player) {
  db.send(
      "DELETE FROM notes WHERE (match, seat) IN (SELECT match, seat FROM seats WHERE player = $1)",
      {player});
  db.send("DELETE FROM holidays WHERE player = $1", {player});
}

}  // namespace crownhead::store
