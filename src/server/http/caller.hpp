// Who makes a call, and whether they may make it now.
#pragma once

#include <optional>
#include <string_view>
#include <type_traits>

#include "server/http/call.hpp"
#include "server/http/credentials.hpp"
#include "server/store/credentials.hpp"
#include "server/store/locks.hpp"
#include "server/store/shared/mail.hpp"

namespace crownhead::http {

enum class Needs { any_player, account, role };

// Fails with "unauthorized", "account_required" or "forbidden".
Result<service::Identity> identify(const Call& call, store::Connection& db, Needs needs);

// 0 for a visitor.
PlayerId caller_or_nobody(const Call& call, store::Connection& db);
PlayerId caller_or_nobody(const Call& call);

// Fails with "invitation_required" on a site that is by invitation only, but for an account.
Result<> let_in(const Call& call);

// For a guest.
Error account_required();

Error only_for_admins();

// For a moderator who acts on an equal, on a superior or on themselves.
Error outranked();

// Call::refresh after a write. That stands even if this fails, so a failure is only logged.
void catch_up(const Call& call, PlayerId player);

// Runs `function(db, caller)` on one moment of the database. Fails as `identify` does, too.
template <typename Function>
auto read_as_caller(const Call& call, Needs needs, Function function) {
  using Outcome = std::invoke_result_t<Function, store::Connection&, const service::Identity&>;
  return call.context.store.read([&](store::Connection& db) -> Outcome {
    const auto caller = identify(call, db, needs);
    if (!caller) return caller.error();
    return function(db, *caller);
  });
}

// The same as one write, after which the service has caught up with the caller.
template <typename Function>
auto write_as_caller(const Call& call, Needs needs, Function function) {
  using Outcome = std::invoke_result_t<Function, store::Connection&, const service::Identity&>;
  std::optional<PlayerId> player;
  Outcome outcome = call.context.store.write([&](store::Connection& db) -> Outcome {
    store::lock_caller(db, token_of(call.request));
    const auto caller = identify(call, db, needs);
    if (!caller) return caller.error();
    player = caller->profile.id;
    store::mail_player(db, *player);
    return function(db, *caller);
  });
  if (outcome) catch_up(call, *player);
  return outcome;
}

// An empty answer that removes the cookie.
net::Response signed_out(const Call& call);

// These count one against the caller's address, and fail with "rate_limited".
Result<> allow_request(const Call& call);
Result<> allow_new_player(const Call& call);
Result<> allow_sign_in(const Call& call);
Result<> allow_png(const Call& call);     // an SVG file costs no more than any other answer
Result<> allow_search(const Call& call);  // or anything else that reads very many games

}  // namespace crownhead::http
