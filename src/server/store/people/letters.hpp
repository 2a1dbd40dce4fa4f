// A player's inbox: challenges, what happened in their matches while they were away, news of
// their tournaments and clubs, and moderators' notices.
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
  std::string kind;  // as the API has it
  Instant at;
  std::optional<MatchId> match;
  std::optional<PlayerId> sender;  // of a challenge
  std::string text;                // the moderator's
  bool is_read = false;
  std::optional<std::string> subject;  // the id of a tournament or a club
};

// One about a match also goes out by Web Push, unless it is a moderator's.
void send_letter(Connection& db, PlayerId to, const Letter& letter);

// They come as read, so that no crowd's inboxes are loaded at once, and go out by Web Push.
void tell_entrants_of_start(Connection& db, TournamentId tournament, Instant now);

// An officer keeps only the last of one player's requests to join.
void tell_of_request(Connection& db, PlayerId officer, ClubId club, PlayerId applicant,
                     Instant now);

// That it is the player's turn in a slow match, or that their deadline is near.
void forget_reminders(Connection& db, PlayerId to, MatchId match);

// An inbox keeps only the last challenge from each player, and none that has been answered.
void forget_challenge_letter(Connection& db, PlayerId to, PlayerId sender);
void forget_challenge_letter(Connection& db, PlayerId to, MatchId match);

// Newest first.
Page<Letter> load_letters(Connection& db, PlayerId player, Window window);

void mark_read_through(Connection& db, PlayerId player, std::int64_t letter);
void mark_match_read(Connection& db, PlayerId player, MatchId match);

service::Contacts load_contacts(Connection& db, PlayerId player);

// Gives how many went.
std::int64_t forget_old_letters(Connection& db, Instant now, int most);

}  // namespace crownhead::store
