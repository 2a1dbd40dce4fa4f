// Becoming an account, and proving to be one. Passwords arrive here already hashed or checked.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/store/sessions.hpp"
#include "site/accounts/names.hpp"

namespace crownhead::store {

struct Secrets {
  std::string password_hash;
  std::string recovery_hash;

  bool operator==(const Secrets&) const = default;
};

struct Credentials {
  PlayerId player{};
  Secrets secrets;

  bool operator==(const Credentials&) const = default;
};

struct NewAccount {
  accounts::Name name;
  Secrets secrets;
};

Error wrong_credentials();

// By any spelling of the name. A deleted account has none.
std::optional<Credentials> find_credentials(Connection& db, std::string_view name);
std::optional<Credentials> find_credentials(Connection& db, PlayerId player);

// For a write: with the account locked, and as they are once it is.
std::optional<Credentials> lock_credentials(Connection& db, std::string_view name);

// The guest becomes it, if one is given. Fails with "name_taken".
Result<PlayerId> add_account(Connection& db, const NewAccount& account,
                             std::optional<PlayerId> guest, const ledger::Grants& grants,
                             Instant now);

// The guest whose token it is becomes the account, and keeps that token; with no such guest, a new
// player does. Fails with "name_taken" or "already_account".
Result<SignedIn> sign_up(Connection& db, const NewAccount& account, std::string_view caller_token,
                         const ledger::Grants& grants, Instant now);

// Under exactly this name, and is not banned.
bool has_signed_up_since(Connection& db, PlayerId account, std::string_view name, Instant since);

// A password is checked outside any transaction, so this fails with "wrong_credentials" if it has
// been changed since; and with "banned".
Result<> confirm(Connection& db, const Credentials& checked);

// Merges the guest whose token it is, if any. Fails as `confirm` and `merge_guest` do.
Result<SignedIn> sign_in(Connection& db, const Credentials& checked, std::string_view caller_token,
                         const rating::Policy& policy, Instant now);

// Ends the account's sessions too, all but one.
void replace_secrets(Connection& db, const Credentials& replacement,
                     std::optional<SessionId> but = std::nullopt);

}  // namespace crownhead::store
