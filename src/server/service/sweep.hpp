// A node's regular visit to the store on behalf of what is not in memory: slow matches, and
// tournaments with nothing to do.
#pragma once

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "server/protocol/profile.hpp"
#include "site/lobby/offer.hpp"
#include "site/match/decide.hpp"
#include "site/match/slow.hpp"

namespace crownhead::service {

// One of the nodes of a cluster.
enum class NodeId : std::int64_t {};

inline constexpr NodeId no_node{};

constexpr std::int64_t number_of(NodeId node) { return static_cast<std::int64_t>(node); }
using crownhead::number_of;

// Who has blocked whom.
using Blocks = std::set<std::pair<PlayerId, PlayerId>>;

struct Sweep {
  Instant now;
  Millis day{};
  Millis longest_gap{};  // since any node's last sweep. A longer one was an outage
  Instant retry_at;      // for what this sweep finds, should that still be there
  Instant outages_known_to;
  NodeId node = no_node;
  Instant tournaments_due_by;
};

// A match whose time is up, or whose player has left the site, and the command that ends it.
struct DueMatch {
  MatchId match;
  match::Command command;
};

struct SlowSeeker {
  lobby::Pool pool;
  protocol::Profile profile;
  Instant since;
};

struct SweepAnswer {
  match::Stoppages outages;  // those that the node did not know, in order
  std::vector<DueMatch> due;
  std::vector<SlowSeeker> seekers;  // in pools with more than one, the longest waiter first
  Blocks blocks;                    // among them
  std::vector<PlayerId> notified;
  std::optional<Instant> next_look;
  std::vector<TournamentId> tournaments;
};

}  // namespace crownhead::service
