// Renaming, banning and deleting accounts. None of these moves a coin or alters a rating.
#pragma once

#include "server/store/sql.hpp"
#include "site/accounts/names.hpp"

namespace crownhead::store {

// Fails with "name_taken".
Result<> rename_account(Connection& db, PlayerId account, const accounts::Name& name);

// A banned account keeps its name, but is signed out and leaves the leaderboards. A guest
// keeps their session, by which their browser is known and refused.
void ban_player(Connection& db, PlayerId player);
void unban_player(Connection& db, PlayerId player);

// Forgets the name, secrets, devices, sessions and dealings with others. The matches and the purse
// stay, anonymous.
void delete_account(Connection& db, PlayerId account);

}  // namespace crownhead::store
