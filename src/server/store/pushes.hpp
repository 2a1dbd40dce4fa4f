// The browsers that want Web Push, and the letters that are still to be pushed to them. A
// subscription belongs to a session, so signing out ends it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/service/store.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// Of one player. A further one takes the place of the oldest.
inline constexpr int most_subscriptions = 10;

struct Subscription {
  service::SessionId session{};
  std::string endpoint;
  std::string service;     // the endpoint's host, and any port
  std::string public_key;  // these two are the browser's, in base64url
  std::string secret;
  std::string site;  // the address at which the browser found this site
  Instant made_at;
};

void add_subscription(Connection& db, PlayerId player, const Subscription& subscription);
void remove_subscription(Connection& db, service::SessionId session);
std::vector<Subscription> load_subscriptions(Connection& db, PlayerId player);

// The site's private key. `keep_push_key` gives the one that came first.
std::optional<std::string> find_push_key(Connection& db);
std::string keep_push_key(Connection& db, const std::string& key);

// It goes unsent if the letter is deleted first.
void queue_pushes(Connection& db, PlayerId player, std::int64_t letter, Instant now);

// Those about the tournament that came after that letter.
void queue_pushes_about(Connection& db, TournamentId tournament, std::int64_t after, Instant now);

struct Push {
  Subscription to;
  std::int64_t letter = 0;
  int failures = 0;
  PlayerId player{};
  std::string kind;
  Instant at;
  std::optional<MatchId> match;
  std::optional<TournamentId> tournament;  // or else
};

bool has_due_pushes(Connection& db, Instant now);

// No node gets them again before `again_at`.
std::vector<Push> claim_pushes(Connection& db, Instant now, Instant again_at, int most);

void forget_push(Connection& db, const Push& push);
void retry_push(Connection& db, const Push& push, Instant at);

// Unless the session has subscribed anew meanwhile.
void drop_subscription(Connection& db, const Subscription& subscription);

// Nothing is sent to that push's browser until then.
void rest_subscription(Connection& db, const Push& push, Instant until);

}  // namespace crownhead::store
