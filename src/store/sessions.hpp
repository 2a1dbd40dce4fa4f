// Who a token belongs to. Only its hash is kept, so a copy of the database signs nobody in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "service/store.hpp"
#include "store/sql.hpp"

namespace crownhead::store {

using service::SessionId;

// The one time that a token is known.
struct SignedIn {
  std::string token;
  protocol::Profile profile;
};

Error unauthorized();

SignedIn create_guest(Connection& db, Instant now);

SignedIn open_session(Connection& db, PlayerId player, Instant now);

// The session keeps its id, and so its sockets, but has a new token and belongs to `player`.
SignedIn renew_session(Connection& db, SessionId session, PlayerId player, Instant now);

// Fails with "unauthorized".
Result<service::Identity> authenticate(Connection& db, std::string_view token);

service::Standing load_standing(Connection& db, PlayerId player);

// When each of the player's sessions began, oldest first.
std::vector<Instant> session_starts(Connection& db, PlayerId player);

void end_session(Connection& db, SessionId session);
void end_sessions(Connection& db, PlayerId player, std::optional<SessionId> but = std::nullopt);

}  // namespace crownhead::store
