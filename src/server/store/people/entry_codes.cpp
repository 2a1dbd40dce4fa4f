#include "server/store/people/entry_codes.hpp"

#include "site/accounts/secrets.hpp"

namespace crownhead::store {
namespace {

Error bad_entry_code() {
  return {"invitation_required", "That invitation is wrong, used up or too old.", because("code")};
}

}  // namespace

void add_entry_code(Connection& db, const Warrant& warrant, std::string_view code, int uses) {
  db.send("DELETE FROM entry_codes WHERE expires_at <= $1", {warrant.at});
  db.send("INSERT INTO entry_codes (code_hash, uses_left, expires_at) VALUES ($1, $2, $3)",
          {accounts::hash_recovery_code(code), uses, warrant.at + entry_codes_last});
  log_action(db, {.warrant = warrant, .action = "invite", .detail = std::to_string(uses)});
}

Result<> check_entry_code(Connection& db, std::string_view code, Instant now) {
  const bool is_known =
      db.exists("SELECT 1 FROM entry_codes WHERE code_hash = $1 AND expires_at > $2",
                {accounts::hash_recovery_code(code), now});
  return is_known ? Result<>(Done{}) : bad_entry_code();
}

Result<> use_entry_code(Connection& db, std::string_view code) {
  const auto used = db.run(
      "UPDATE entry_codes SET uses_left = uses_left - 1 WHERE code_hash = $1 AND uses_left > 0",
      {accounts::hash_recovery_code(code)});
  return used > 0 ? Result<>(Done{}) : bad_entry_code();
}

}  // namespace crownhead::store
