// What a tournament does of its own accord: it starts, takes in results, pairs, opens its matches
// and ends.
#pragma once

#include "site/tournament/tournament.hpp"

namespace crownhead::tournament {

// They are made in one transaction, for which moves may have to wait.
inline constexpr std::size_t most_matches_at_once = 12;

struct Whereabouts {
  PlayerId player{};  // the account, if a guest has been merged
  bool may_play = true;
  bool is_online = false;
  std::optional<MatchId> match;  // in real time
};

// What is known of the world outside the tournament.
struct Findings {
  std::vector<Scored> results;       // of matches that have ended
  std::vector<Whereabouts> players;  // by entrant. With none, nobody is paired or seated
  std::vector<MatchId> unused_ids;
};

// Whether `advance` has use for the players' whereabouts, and for ids.
bool needs_players(const Tournament& tournament, Instant now);

// All that is due now, or a first part of it. Pairing a large Swiss takes a while.
Events advance(Tournament tournament, const Findings& findings, Instant now);

// When `advance` may next have something to do. A slow match's result is not foreseen.
std::optional<Instant> next_look(const Tournament& tournament);

// The events that open a board's match. They are due when `advance` gives Opened.
match::Events opening_of(const Tournament& tournament, const Board& board, const game::Game& game,
                         const Findings& findings, match::HouseRules rules, const Entropy& entropy,
                         Instant now);

}  // namespace crownhead::tournament
