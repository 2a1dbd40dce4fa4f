#include "server/store/pushes.hpp"

#include "server/store/locks.hpp"

namespace crownhead::store {
namespace {

Subscription read_subscription(Rows& row) {
  Subscription one;
  row.read(one.session, one.endpoint, one.service, one.public_key, one.secret, one.site,
           one.made_at);
  return one;
}

std::vector<Push> load_due_pushes(Connection& db, Instant now, int most) {
  Rows rows = db.query(
      "SELECT own.session, endpoint, service, public_key, secret, site, made_at,"
      "       letter, failures, player, kind, at, match, subject"
      " FROM pushes CROSS JOIN push_subscriptions AS own CROSS JOIN letters"
      " WHERE due_at <= $1 AND own.session = pushes.session AND letters.id = letter"
      "   AND rests_until <= $1"
      " ORDER BY due_at LIMIT $2",
      {now, most});
  std::vector<Push> pushes;
  while (rows.next()) {
    Push& push = pushes.emplace_back(Push{read_subscription(rows)});
    rows.read(push.letter, push.failures, push.player, push.kind, push.at, push.match,
              push.tournament);
  }
  return pushes;
}

void put_off(Connection& db, const Push& push, Instant until, int failures) {
  db.send("UPDATE pushes SET due_at = $3, failures = $4 WHERE letter = $1 AND session = $2",
          {push.letter, push.to.session, until, failures});
}

}  // namespace

void add_subscription(Connection& db, PlayerId player, const Subscription& subscription) {
  const auto& [session, endpoint, service, public_key, secret, site, made_at] = subscription;
  // A browser tells only of whoever used it last.
  db.send("DELETE FROM push_subscriptions WHERE endpoint = $2 AND session <> $1",
          {session, endpoint});
  db.send(
      "INSERT INTO push_subscriptions"
      " (session, endpoint, service, public_key, secret, site, made_at)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (session) DO UPDATE"
      " SET endpoint = $2, service = $3, public_key = $4, secret = $5, site = $6, made_at = $7",
      {session, endpoint, service, public_key, secret, site, made_at});
  const auto all = load_subscriptions(db, player);
  for (std::size_t at = most_subscriptions; at < all.size(); ++at) {
    remove_subscription(db, all[at].session);
  }
}

void remove_subscription(Connection& db, service::SessionId session) {
  db.send("DELETE FROM push_subscriptions WHERE session = $1", {session});
}

// Newest first.
std::vector<Subscription> load_subscriptions(Connection& db, PlayerId player) {
  Rows rows = db.query(
      "SELECT session, endpoint, service, public_key, secret, site, made_at"
      " FROM sessions CROSS JOIN push_subscriptions WHERE player = $1 AND session = id"
      " ORDER BY made_at DESC, session DESC",
      {player});
  std::vector<Subscription> all;
  while (rows.next()) all.push_back(read_subscription(rows));
  return all;
}

std::optional<std::string> find_push_key(Connection& db) {
  return db.value<std::string>("SELECT private_key FROM push_keys");
}

std::string keep_push_key(Connection& db, const std::string& key) {
  db.send("INSERT INTO push_keys (id, private_key) VALUES (1, $1) ON CONFLICT DO NOTHING", {key});
  return find_push_key(db).value();
}

void queue_pushes(Connection& db, PlayerId player, std::int64_t letter, Instant now) {
  db.send({"INSERT INTO pushes (letter, session, due_at) SELECT $2, session, $3"
           " FROM sessions CROSS JOIN push_subscriptions WHERE player = $1 AND session = id",
           "INSERT INTO pushes (letter, session, due_at) SELECT $2, session, $3"
           " FROM sessions CROSS JOIN push_subscriptions WHERE player = $1 AND session = id"
           " FOR KEY SHARE OF push_subscriptions"},
          {player, letter, now});
}

void queue_pushes_about(Connection& db, TournamentId tournament, std::int64_t after, Instant now) {
  db.send({"INSERT INTO pushes (letter, session, due_at) SELECT letters.id, session, $3"
           " FROM letters CROSS JOIN sessions CROSS JOIN push_subscriptions WHERE letters.id > $2"
           "   AND subject = $1 AND sessions.player = letters.player AND session = sessions.id",
           "INSERT INTO pushes (letter, session, due_at) SELECT letters.id, session, $3"
           " FROM letters CROSS JOIN sessions CROSS JOIN push_subscriptions WHERE letters.id > $2"
           "   AND subject = $1 AND sessions.player = letters.player AND session = sessions.id"
           " FOR KEY SHARE OF push_subscriptions"},
          {tournament, after, now});
}

bool has_due_pushes(Connection& db, Instant now) { return !load_due_pushes(db, now, 1).empty(); }

std::vector<Push> claim_pushes(Connection& db, Instant now, Instant again_at, int most) {
  if (!try_lock_topic(db, "pushes")) return {};
  std::vector<Push> pushes = load_due_pushes(db, now, most);
  for (const Push& push : pushes) put_off(db, push, again_at, push.failures);
  return pushes;
}

void forget_push(Connection& db, const Push& push) {
  db.send("DELETE FROM pushes WHERE letter = $1 AND session = $2", {push.letter, push.to.session});
}

void retry_push(Connection& db, const Push& push, Instant at) {
  put_off(db, push, at, push.failures + 1);
}

void drop_subscription(Connection& db, const Subscription& subscription) {
  db.send("DELETE FROM push_subscriptions WHERE endpoint = $1", {subscription.endpoint});
}

void rest_subscription(Connection& db, const Push& push, Instant until) {
  db.send("UPDATE push_subscriptions SET rests_until = $2 WHERE endpoint = $1",
          {push.to.endpoint, until});
  put_off(db, push, until, push.failures);
}

}  // namespace crownhead::store
