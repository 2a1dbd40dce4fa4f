// A player's finished matches, as a list and as a tally.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "store/page.hpp"
#include "store/players.hpp"

namespace crownhead::store {

struct PastMatch {
  MatchId id;
  std::string game;
  match::TimeControl clock;
  ledger::Coins stake;
  bool rated = false;
  Instant ended_at;
  Seat seat{};
  std::vector<Player> players;
  match::Conclusion conclusion;
  std::optional<double> rating_change;  // on the game's own board
};

// A private match's id is all that guards it, so only its players are told of it.
enum class Audience { anyone, the_player };

// Newest first.
Page<PastMatch> load_past_matches(Connection& db, PlayerId player, Audience audience,
                                  Window window);

struct Tally {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  bool operator==(const Tally&) const = default;
};

// Of rated matches, by board. `overall` is always there.
std::map<std::string, Tally> load_record(Connection& db, PlayerId player);

}  // namespace crownhead::store
