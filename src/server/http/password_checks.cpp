#include "server/http/password_checks.hpp"

#include <fmt/core.h>

#include "server/http/caller.hpp"
#include "server/store/devices.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::http {
namespace {

constexpr Millis wrong_passwords_period = 10min;

}  // namespace

Guess guess_at(const Call& call, store::Connection& db, std::string_view name) {
  const auto account = store::find_credentials(db, name).value_or(store::Credentials{});
  const auto caller = identify(call, db, Needs::account);
  if (caller && caller->profile.id == account.player) {
    return {account, fmt::format("session/{}", static_cast<std::int64_t>(caller->session))};
  }
  const std::string_view device = device_of(call.request);
  if (store::knows_device(db, account.player, device)) {
    return {account, fmt::format("device/{}/{}", number_of(account.player), device)};
  }
  return {account, "name/" + accounts::fold_name(name)};
}

Result<store::Credentials> try_password(const Call& call, const Guess& guess,
                                        std::string_view password) {
  const service::Limits& limits = call.context.settings.limits;
  const service::Rate rate{limits.wrong_passwords, wrong_passwords_period};
  service::Throttle& throttle = call.context.throttles.wrong_passwords;
  if (limits.rate && !throttle.allows(guess.guesser, rate, call.now())) {
    return Error{"rate_limited",
                 "Too many wrong passwords were tried for that name. Wait a few minutes, or use "
                 "the recovery code or another device on which you have signed in.",
                 because("wrong_passwords")};
  }
  if (accounts::password_matches(password, guess.at.secrets.password_hash)) return guess.at;
  throttle.take(guess.guesser, rate, call.now());
  return store::wrong_credentials();
}

Result<store::Credentials> check_password(const Call& call, std::string_view name,
                                          std::string_view password) {
  if (const auto allowed = allow_sign_in(call); !allowed) return allowed.error();
  const auto guess = call.context.store.read(
      [&](store::Connection& db) -> Result<Guess> { return guess_at(call, db, name); });
  if (!guess) return guess.error();
  return try_password(call, *guess, password);
}

}  // namespace crownhead::http
