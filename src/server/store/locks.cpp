#include "server/store/locks.hpp"

#include "server/store/postgres/values.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::store {

using postgres::Array;

void Locks::add(const Locks& more) {
  matches.insert(matches.end(), more.matches.begin(), more.matches.end());
  players.insert(players.end(), more.players.begin(), more.players.end());
  seated_in.insert(seated_in.end(), more.seated_in.begin(), more.seated_in.end());
}

// NO KEY lets others go on adding rows that refer to the locked one.
void take_locks(Connection& db, const Locks& locks) {
  if (db.dialect() == Dialect::sqlite) return;
  if (!locks.matches.empty()) {
    db.send(
        "SELECT FROM match_heads WHERE match = ANY ($1::text[]) ORDER BY match FOR NO KEY UPDATE",
        {Array(locks.matches).text()});
  }
  if (locks.players.empty() && locks.seated_in.empty()) return;
  db.send(
      "SELECT FROM players WHERE id = ANY"
      " ($1::bigint[] || ARRAY(SELECT player FROM seats WHERE match = ANY ($2::text[])))"
      " ORDER BY id FOR NO KEY UPDATE",
      {Array(locks.players).text(), Array(locks.seated_in).text()});
}

void lock_player(Connection& db, PlayerId player) { take_locks(db, {.players = {player}}); }

void lock_caller(Connection& db, std::string_view token, std::optional<PlayerId> other) {
  if (db.dialect() == Dialect::sqlite) return;
  db.send(
      "SELECT FROM players WHERE id IN ((SELECT player FROM sessions WHERE token_hash = $1), $2)"
      " ORDER BY id FOR NO KEY UPDATE",
      {accounts::hash_token(token), other});
}

void lock_topic(Connection& db, std::string_view topic, Sharing sharing) {
  if (db.dialect() == Dialect::sqlite) return;
  db.send(sharing == Sharing::shared
              ? Sql("SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))")
              : Sql("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))"),
          {topic});
}

bool try_lock_topic(Connection& db, std::string_view topic) {
  return db.dialect() == Dialect::sqlite ||
         db.exists("SELECT 1 WHERE pg_try_advisory_xact_lock(hashtextextended($1, 0))", {topic});
}

}  // namespace crownhead::store
