// The codes that let people sign up to a site that is by invitation only. Only hashes are stored.
#pragma once

#include <string>
#include <string_view>

#include "server/store/people/moderation.hpp"

namespace crownhead::store {

inline constexpr Millis entry_codes_last = std::chrono::days{14};
inline constexpr int most_entry_code_uses = 1000;

// Logs it too.
void add_entry_code(Connection& db, const Warrant& warrant, std::string_view code, int uses);

// Though it may be used up, as it can be by a sign-up whose answer was lost.
Result<> check_entry_code(Connection& db, std::string_view code, Instant now);

// These two fail with "invitation_required".
Result<> use_entry_code(Connection& db, std::string_view code);

}  // namespace crownhead::store
