// What the service and the store tell each other about a tournament.
#pragma once

#include <memory>

#include "server/service/store.hpp"
#include "site/tournament/advance.hpp"

namespace crownhead::service {

// A state never changes once it is shared, so any thread may read it.
using SharedTournament = std::shared_ptr<const tournament::Tournament>;

// What can be deleted, and so is kept outside the events.
struct Billing {
  std::string name;
  std::string about;
  PlayerId organiser{};
  std::optional<ClubId> club;
  std::optional<std::string> key;  // by which a request to make it is known when it comes again
};

// Events for one tournament, with the coins that move and the matches that open with them.
struct TournamentWrite {
  tournament::Events events;
  SharedTournament outcome;
  std::vector<ledger::Transfer> transfers;
  std::vector<Append> openings;
  NodeId node = no_node;            // becomes the owner, if there is none
  std::optional<Billing> billing;   // of a new tournament
  SharedTournament next_in_series;  // a new one, under the same billing
};

// With the events applied to `before`, and their transfers.
TournamentWrite write_for(tournament::Tournament before, tournament::Events events);

TournamentWrite creation_of(TournamentId id, const tournament::Terms& terms, Instant now);

struct TournamentQuestion {
  TournamentId id;
  SharedTournament known;  // may be null
  NodeId node = no_node;
  Instant now;
  bool wants_findings = false;  // which only the owner gets
};

struct TournamentNews {
  SharedTournament state;
  bool is_owner = false;  // so is any node, while the tournament has none
  tournament::Findings findings;
  std::vector<NodeId> nodes;  // for each of the findings' players, one on which they are online
};

}  // namespace crownhead::service
