#include "store/sessions.hpp"

#include "accounts/guest_names.hpp"
#include "accounts/secrets.hpp"
#include "store/players.hpp"

namespace crownhead::store {

Error unauthorized() { return {"unauthorized", "Sign in, or play as a guest."}; }

SignedIn create_guest(Connection& db, Instant now) {
  const PlayerId guest = add_guest(db, accounts::draw_guest_name(accounts::secure_random), now);
  return open_session(db, guest, now);
}

SignedIn open_session(Connection& db, PlayerId player, Instant now) {
  std::string token = accounts::new_token();
  db.run("INSERT INTO sessions (player, token_hash, created_at) VALUES ($1, $2, $3)",
         {player, accounts::hash_token(token), now});
  return {std::move(token), load_profile(db, player)};
}

SignedIn renew_session(Connection& db, SessionId session, PlayerId player, Instant now) {
  std::string token = accounts::new_token();
  db.run("UPDATE sessions SET player = $2, token_hash = $3, created_at = $4 WHERE id = $1",
         {session, player, accounts::hash_token(token), now});
  return {std::move(token), load_profile(db, player)};
}

Result<service::Identity> authenticate(Connection& db, std::string_view token) {
  Rows row = db.query("SELECT id, player FROM sessions WHERE token_hash = $1",
                      {accounts::hash_token(token)});
  if (!row.next()) return unauthorized();
  const auto session = row.get<SessionId>();
  const auto player = find_player(db, row.get<PlayerId>());
  if (!player || !player->may_play()) return unauthorized();
  return service::Identity{load_profile(db, *player), session};
}

service::Standing load_standing(Connection& db, PlayerId player) {
  const auto found = follow_player(db, player);
  if (!found) return {.profile = {.id = player}, .closed = true};
  service::Standing standing{.profile = load_profile(db, *found), .closed = !found->may_play()};
  for (Rows rows = db.query("SELECT id FROM sessions WHERE player = $1 ORDER BY id", {found->id});
       rows.next();) {
    standing.sessions.push_back(rows.get<SessionId>());
  }
  return standing;
}

std::vector<Instant> session_starts(Connection& db, PlayerId player) {
  std::vector<Instant> starts;
  Rows rows = db.query("SELECT created_at FROM sessions WHERE player = $1 ORDER BY 1", {player});
  while (rows.next()) starts.push_back(rows.get<Instant>());
  return starts;
}

void end_session(Connection& db, SessionId session) {
  db.run("DELETE FROM sessions WHERE id = $1", {session});
}

void end_sessions(Connection& db, PlayerId player, std::optional<SessionId> but) {
  db.run("DELETE FROM sessions WHERE player = $1 AND id <> $2",
         {player, but.value_or(SessionId{})});
}

}  // namespace crownhead::store
