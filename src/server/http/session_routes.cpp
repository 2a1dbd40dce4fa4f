// Becoming someone and ceasing to be: guests, signing up, in and out, and recovery.

#include "server/http/caller.hpp"
#include "server/http/credentials.hpp"
#include "server/http/form.hpp"
#include "server/http/password_checks.hpp"
#include "server/http/player_views.hpp"
#include "server/http/routes.hpp"
#include "server/http/signing_in.hpp"
#include "server/store/people/entry_codes.hpp"
#include "server/store/recovery_codes.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::http {
namespace {

using service::Identity;
using store::Connection;
using store::SignedIn;

// For so long, a sign-up that comes again is taken for one whose answer was lost.
constexpr Millis repeatable_for = 24h;

bool is_visitor(const Call& call) {
  const auto caller = call.context.store.read(
      [&](Connection& db) { return identify(call, db, Needs::any_player); });
  return !caller && caller.error() == store::unauthorized();
}

Answer new_guest(const Call& call) {
  if (call.context.settings.site.is_invite_only) return service::invitation_required();
  if (const auto allowed = allow_new_player(call); !allowed) return allowed.error();
  return enter_as_guest(call);
}

// Empty unless the site is by invitation only.
Result<std::string> entry_code_of(const Call& call) {
  if (!call.context.settings.site.is_invite_only) return std::string();
  const auto form = read_form(call, {"invitation"});
  if (!form) return service::invitation_required();
  const std::string& code = form->at("invitation");
  const auto known = call.context.store.read(
      [&](Connection& db) { return store::check_entry_code(db, code, call.now()); });
  return known ? Result<std::string>(code) : known.error();
}

Result<store::Secrets> hash_secrets(std::string_view password, std::string_view recovery_code) {
  auto hash = accounts::hash_password(password);
  if (!hash) return hash.error();
  return store::Secrets{*std::move(hash), accounts::hash_recovery_code(recovery_code)};
}

// A request that was carried out may come again because its answer was lost. If `recognise` finds
// its account and the password is that account's, the caller is signed in, with a code. Otherwise
// `refusal` stands.
template <typename Recognise>
Answer repeat(const Call& call, const Error& refusal, std::string_view password,
              Recognise recognise) {
  const auto guess = call.context.store.read([&](Connection& db) -> Result<Guess> {
    const std::optional<Guess> found = recognise(db);
    return found ? Result<Guess>(*found) : refusal;
  });
  if (!guess) return guess.error();
  const auto checked = try_password(call, *guess, password);
  if (!checked) return refusal;

  const std::string code = accounts::new_recovery_code();
  return enter(call, code, [&](Connection& db, std::string_view token) {
    Result<SignedIn> signed_in = sign_in_with(call, db, *checked, token);
    if (signed_in) store::add_spare_code(db, checked->player, accounts::hash_recovery_code(code));
    return signed_in;
  });
}

// A guest who signed up is the account by now, and a visitor is still a visitor.
std::optional<Guess> recent_sign_up(const Call& call, Connection& db, const accounts::Name& name) {
  Guess guess = guess_at(call, db, name.shown);
  const auto caller = identify(call, db, Needs::any_player);
  if (caller && caller->profile.id != guess.at.player) return std::nullopt;
  if (!store::has_signed_up_since(db, guess.at.player, name.shown, call.now() - repeatable_for)) {
    return std::nullopt;
  }
  return guess;
}

Answer sign_up(const Call& call) {
  const auto form = read_form(call, {"name", "password"});
  if (!form) return form.error();
  const auto name = accounts::parse_name(form->at("name"));
  if (!name) return name.error();
  if (const auto allowed = allow_sign_in(call); !allowed) return allowed.error();
  const auto entry_code = entry_code_of(call);
  if (!entry_code) return entry_code.error();
  if (is_visitor(call)) {
    if (const auto allowed = allow_new_player(call); !allowed) return allowed.error();
  }

  const std::string code = accounts::new_recovery_code();
  const auto secrets = hash_secrets(form->at("password"), code);
  if (!secrets) return secrets.error();
  Answer answer =
      enter(call, code, [&](Connection& db, std::string_view token) -> Result<SignedIn> {
        if (const auto free = store::check_not_banned(db, token_of(call.request)); !free)
          return free.error();
        auto signed_up =
            store::sign_up(db, {*name, *secrets}, token, call.context.store.grants(), call.now());
        if (!signed_up || entry_code->empty()) return signed_up;
        const auto used = store::use_entry_code(db, *entry_code);
        return used ? signed_up : used.error();
      });
  if (answer) return answer;
  const Error& refusal = answer.error();
  if (refusal.code != "name_taken" && refusal.code != "already_account") return answer;
  return repeat(call, refusal, form->at("password"),
                [&](Connection& db) { return recent_sign_up(call, db, *name); });
}

Answer sign_in(const Call& call) {
  const auto form = read_form(call, {"name", "password"});
  if (!form) return form.error();
  const auto checked = check_password(call, form->at("name"), form->at("password"));
  if (!checked) return checked.error();
  return enter(call, {}, [&](Connection& db, std::string_view token) {
    return sign_in_with(call, db, *checked, token);
  });
}

// Whoever holds the spent code is a guesser of their own, whom no stranger can lock out.
std::optional<Guess> last_recovery(Connection& db, std::string_view name,
                                   const std::string& code) {
  const auto account = store::find_credentials(db, name);
  if (!account || store::state_of_code(db, account->player, code) != store::CodeState::spent) {
    return std::nullopt;
  }
  return Guess{*account, "code/" + code};
}

Answer recover(const Call& call) {
  const auto form = read_form(call, {"name", "recovery_code", "password"});
  if (!form) return form.error();
  if (const auto allowed = allow_sign_in(call); !allowed) return allowed.error();
  const std::string code = accounts::new_recovery_code();
  const auto secrets = hash_secrets(form->at("password"), code);
  if (!secrets) return secrets.error();

  const Error wrong{"wrong_credentials", "The name or the recovery code is wrong.",
                    because("recovery_code")};
  const std::string offered = accounts::hash_recovery_code(form->at("recovery_code"));
  Answer answer =
      enter(call, code, [&](Connection& db, std::string_view token) -> Result<SignedIn> {
        const auto old = store::lock_credentials(db, form->at("name"));
        if (!old || store::state_of_code(db, old->player, offered) != store::CodeState::good) {
          return wrong;
        }
        const store::Credentials replacement{old->player, *secrets};
        store::replace_secrets(db, replacement);
        store::note_spent_code(db, old->player, offered);
        return sign_in_with(call, db, replacement, token);
      });
  if (answer || answer.error() != wrong) return answer;
  return repeat(call, wrong, form->at("password"),
                [&](Connection& db) { return last_recovery(db, form->at("name"), offered); });
}

// Each visit renews the cookies, so a guest who keeps coming never loses theirs. Where nothing
// tells whether they are Secure, they are left as they are.
void renew_cookies(const Call& call, std::optional<bool> went_over_tls, net::Response& response) {
  const std::optional<bool> over_tls = came_over_tls(call.request);
  if (has_bearer_token(call.request) || (!over_tls && !went_over_tls)) return;
  const std::string_view token = token_of(call.request);
  const bool secure = over_tls == true || went_over_tls == true;
  if (went_over_tls != secure) {
    // The store logs a fault, and the next visit tries again.
    static_cast<void>(call.context.store.write([&](Connection& db) -> Result<> {
      store::note_tls(db, token, secure);
      return Done{};
    }));
  }
  set_session_cookie(response, token, secure);
  if (const auto device = device_of(call.request); !device.empty()) {
    set_device_cookie(response, device, secure);
  }
}

Answer current_session(const Call& call) {
  std::optional<bool> went_over_tls;
  Answer answer =
      read_as_caller(call, Needs::any_player, [&](Connection& db, const Identity& caller) {
        went_over_tls = store::went_over_tls(db, caller.session);
        return Answer(json_response({{"player", player_view(call, caller.profile)}}));
      });
  if (answer) renew_cookies(call, went_over_tls, *answer);
  if (answer || answer.error() != store::unauthorized()) return answer;
  return json_response({{"player", nullptr}});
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
      {"POST", "/api/v1/accounts", sign_up, Lane::passwords, Entry::anyone},
      {"POST", "/api/v1/sessions", sign_in, Lane::passwords, Entry::anyone},
      {"POST", "/api/v1/recoveries", recover, Lane::passwords, Entry::anyone},
      {"GET", "/api/v1/sessions/current", current_session, Lane::ordinary, Entry::anyone},
      {"DELETE", "/api/v1/sessions/current", sign_out, Lane::ordinary, Entry::anyone},
      {"DELETE", "/api/v1/sessions", sign_out_everywhere},
  };
}

}  // namespace crownhead::http
