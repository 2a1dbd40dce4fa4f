// A player's inbox: challenges, results that came while they were away, and moderators' notices.
#pragma once

#include <optional>
#include <string>

#include "server/service/store.hpp"
#include "server/store/page.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

inline constexpr Millis letters_last = std::chrono::days{90};

struct Letter {
  std::int64_t id = 0;
  std::string kind;  // "challenge", "result", or the name of what a moderator did
  Instant at;
  std::optional<MatchId> match;
  std::optional<PlayerId> sender;  // of a challenge
  std::string text;                // the moderator's
  bool is_read = false;
};

void send_letter(Connection& db, PlayerId to, const Letter& letter);

// An inbox keeps only the last challenge from each player, and none that has been answered.
void forget_challenge_letter(Connection& db, PlayerId to, PlayerId sender);
void forget_challenge_letter(Connection& db, PlayerId to, MatchId match);

// Newest first.
Page<Letter> load_letters(Connection& db, PlayerId player, Window window);

void mark_read_through(Connection& db, PlayerId player, std::int64_t letter);
void mark_result_read(Connection& db, PlayerId player, MatchId match);

service::Contacts load_contacts(Connection& db, PlayerId player);

// Gives how many went.
std::int64_t forget_old_letters(Connection& db, Instant now, int most);

}  // namespace crownhead::store
