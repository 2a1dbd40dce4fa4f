// A node's regular visit to the store on behalf of the slow matches, which are not in memory.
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

// Who has blocked whom.
using Blocks = std::set<std::pair<PlayerId, PlayerId>>;

struct Sweep {
  Instant now;
  Millis day{};
  Millis longest_gap{};  // since any node's last sweep. A longer one was an outage
  Instant retry_at;      // for what this sweep finds, should that still be there
  Instant outages_known_to;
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
};

}  // namespace crownhead::service
