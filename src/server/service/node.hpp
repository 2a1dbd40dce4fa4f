// What the parts of the service share.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "server/service/alarms.hpp"
#include "server/service/matches/directory.hpp"
#include "server/service/roster.hpp"
#include "server/service/settings.hpp"
#include "server/service/stall_watch.hpp"

namespace crownhead::service {

struct Counters {
  std::uint64_t commands = 0;
  std::uint64_t answers = 0;
  std::map<std::string_view, std::uint64_t> refusals;  // by code
  std::uint64_t moves = 0;
  std::uint64_t matches = 0;
  std::uint64_t failed_writes = 0;
};

struct Node {
  const Settings& settings;
  game::Catalogue games;
  Store& store;
  Entropy entropy;
  Alarms alarms;
  Refresh refresh;
  StallWatch stalls{alarms};
  Roster roster{settings.rating, alarms};
  Directory directory;
  Counters counters;
  match::Stoppages outages;               // in order
  const Lease* lease = nullptr;           // null on a lone server
  std::optional<Instant> draining_since;  // from then on nobody can move here, so no timer ends

  Instant now() const { return alarms.now(); }

  bool in_cluster() const { return lease != nullptr; }
  NodeId id() const { return lease ? lease->self() : no_node; }
  bool may_write() const { return !lease || lease->is_held(); }

  // Passes on what a commit has changed about players.
  void take_receipt(const Receipt& receipt) const {
    for (const Profile& profile : receipt.changed) roster.update(profile);
    for (const PlayerId player : receipt.notified) refresh(player, {});
  }

  // As a spectator sees it.
  json::object snapshot(const Topic& topic) const { return topic.snapshot(*this, public_viewer); }
};

}  // namespace crownhead::service
