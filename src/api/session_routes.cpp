// Becoming someone and ceasing to be: guests, signing up, in and out, and recovery.

#include "accounts/secrets.hpp"
#include "api/caller.hpp"
#include "api/credentials.hpp"
#include "api/form.hpp"
#include "api/player_views.hpp"
#include "api/routes.hpp"

namespace crownhead::api {
namespace {

using service::Identity;
using store::Connection;
using store::SignedIn;

// Nobody, for a visitor.
Result<std::optional<protocol::Profile>> find_caller(const Call& call) {
  return call.context.store.read([&](Connection& db) -> Result<std::optional<protocol::Profile>> {
    const auto caller = identify(call, db, Needs::any_player);
    return caller ? std::optional(caller->profile) : std::nullopt;
  });
}

net::Response welcome(const Call& call, const SignedIn& signed_in,
                      std::string_view recovery_code = {}) {
  json::object body{{"token", signed_in.token}, {"player", player_view(call, signed_in.profile)}};
  if (!recovery_code.empty()) body["recovery_code"] = recovery_code;
  net::Response response = json_response(body);
  set_session_cookie(response, call.request, signed_in.token);
  return response;
}

// Runs a write that signs the caller in, and has the service catch up with who they were and are.
template <typename Write>
Answer enter(const Call& call, std::string_view recovery_code, Write write) {
  std::optional<PlayerId> before;
  const Result<SignedIn> signed_in = call.context.store.write([&](Connection& db) {
    if (const auto caller = identify(call, db, Needs::any_player)) before = caller->profile.id;
    // A guest's match has the guest in it only until the merge.
    if (before) store::mail_player(db, *before);
    Result<SignedIn> written = write(db);
    if (written && before) store::mail_player(db, *before);
    if (written && before != written->profile.id) store::mail_player(db, written->profile.id);
    return written;
  });
  if (!signed_in) return signed_in.error();
  if (before && before != signed_in->profile.id) catch_up(call, *before);
  catch_up(call, signed_in->profile.id);
  return welcome(call, *signed_in, recovery_code);
}

Answer new_guest(const Call& call) {
  if (const auto allowed = allow_new_player(call); !allowed) return allowed.error();
  const auto guest = call.context.store.write(
      [&](Connection& db) -> Result<SignedIn> { return store::create_guest(db, call.now()); });
  if (!guest) return guest.error();
  return welcome(call, *guest);
}

Result<store::Secrets> hash_secrets(std::string_view password, std::string_view recovery_code) {
  auto hash = accounts::hash_password(password);
  if (!hash) return hash.error();
  return store::Secrets{*std::move(hash), accounts::hash_recovery_code(recovery_code)};
}

Answer sign_up(const Call& call) {
  const auto form = read_form(call, {"name", "password"});
  if (!form) return form.error();
  const auto name = accounts::parse_name(form->at("name"));
  if (!name) return name.error();
  if (const auto allowed = allow_sign_in(call); !allowed) return allowed.error();
  if (const auto caller = find_caller(call); caller && !*caller) {
    if (const auto allowed = allow_new_player(call); !allowed) return allowed.error();
  }

  const std::string code = accounts::new_recovery_code();
  const auto secrets = hash_secrets(form->at("password"), code);
  if (!secrets) return secrets.error();
  return enter(call, code, [&](Connection& db) {
    return store::sign_up(db, {*name, *secrets}, token_of(call.request),
                          call.context.store.grants(), call.now());
  });
}

Result<SignedIn> sign_in_with(const Call& call, Connection& db,
                              const store::Credentials& checked) {
  return store::sign_in(db, checked, token_of(call.request), call.context.store.policy(),
                        call.now());
}

Answer sign_in(const Call& call) {
  const auto form = read_form(call, {"name", "password"});
  if (!form) return form.error();
  const auto checked = check_password(call, form->at("name"), form->at("password"));
  if (!checked) return checked.error();
  return enter(call, {}, [&](Connection& db) { return sign_in_with(call, db, *checked); });
}

Answer recover(const Call& call) {
  const auto form = read_form(call, {"name", "recovery_code", "password"});
  if (!form) return form.error();
  if (const auto allowed = allow_sign_in(call); !allowed) return allowed.error();
  const std::string code = accounts::new_recovery_code();
  const auto secrets = hash_secrets(form->at("password"), code);
  if (!secrets) return secrets.error();

  const std::string offered = accounts::hash_recovery_code(form->at("recovery_code"));
  return enter(call, code, [&](Connection& db) -> Result<SignedIn> {
    const auto old = store::lock_credentials(db, form->at("name"));
    if (!old || old->secrets.recovery_hash != offered) {
      return Error{"wrong_credentials", "The name or the recovery code is wrong."};
    }
    const store::Credentials replacement{old->player, *secrets};
    store::replace_secrets(db, replacement);
    return sign_in_with(call, db, replacement);
  });
}

Answer current_session(const Call& call) {
  const auto caller = find_caller(call);
  if (!caller) return caller.error();
  if (!*caller) return json_response({{"player", nullptr}});
  net::Response response = json_response({{"player", player_view(call, **caller)}});
  // Each visit renews the cookie, so a guest who keeps coming never loses it.
  if (!has_bearer_token(call.request)) {
    set_session_cookie(response, call.request, token_of(call.request));
  }
  return response;
}

Answer sign_out(const Call& call) {
  const auto ended =
      write_as_caller(call, Needs::any_player, [](Connection& db, const Identity& caller) {
        store::end_session(db, caller.session);
        return Result<>(Done{});
      });
  // Whoever's session has already ended has what they asked for.
  if (!ended && ended.error() != store::unauthorized()) return ended.error();
  return signed_out(call);
}

Answer sign_out_everywhere(const Call& call) {
  const auto ended =
      write_as_caller(call, Needs::any_player, [](Connection& db, const Identity& caller) {
        store::end_sessions(db, caller.profile.id);
        return Result<>(Done{});
      });
  if (!ended) return ended.error();
  return signed_out(call);
}

}  // namespace

Routes session_routes() {
  return {
      {"POST", "/api/v1/guests", new_guest},
      {"POST", "/api/v1/accounts", sign_up, Lane::passwords},
      {"POST", "/api/v1/sessions", sign_in, Lane::passwords},
      {"POST", "/api/v1/recoveries", recover, Lane::passwords},
      {"GET", "/api/v1/sessions/current", current_session},
      {"DELETE", "/api/v1/sessions/current", sign_out},
      {"DELETE", "/api/v1/sessions", sign_out_everywhere},
  };
}

}  // namespace crownhead::api
