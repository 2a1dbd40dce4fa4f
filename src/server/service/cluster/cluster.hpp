// This node as one of several. The store is the truth and the bus only delivers: whatever it loses
// is found again in the store.
#pragma once

#include <set>

#include "server/service/cluster/membership.hpp"
#include "server/service/slow_requests.hpp"

namespace crownhead::service {

class Cluster final : private ClusterListener {
 public:
  // `close_sockets` sends this node's players to look for another.
  Cluster(Node& node, SharedStore& its_store, Bus& bus, std::function<void()> close_sockets);

  void join(Callback<> done);

  // The player has their first socket here, or has lost their last.
  void note_presence(PlayerId player, bool present);

  void refresh_after_round(PlayerId player) { stale_players_.insert(player); }

  SharedStore& store;
  ClusterListeners listeners;
  Messenger messenger;
  Membership membership;
  SlowRequests loads;

 private:
  void start_tick();
  void round_answered(const RoundAnswer& answer) override;
  void refresh(PlayerId player);

  Node& node_;
  std::function<void()> close_sockets_;
  SlowRequests refreshes_;  // apart from the loads, since one may wait for one of those
  std::set<PlayerId> stale_players_;
};

}  // namespace crownhead::service
