// Checks a line of chat, stores it, and shows it to its room on every node. It is no event of its
// match, so that it can be deleted.
#pragma once

#include "server/protocol/commands.hpp"
#include "server/service/cluster/cluster.hpp"
#include "server/service/node.hpp"
#include "server/service/throttle.hpp"
#include "server/service/tournaments/tournaments.hpp"

namespace crownhead::service {

class Chat final : private ClusterListener {
 public:
  // A lone server has no cluster.
  Chat(Node& node, const Tournaments& tournaments, Cluster* cluster);

  // `done` runs once the line is stored, and before anyone is sent it.
  void say(const Table& table, const Player& player, const protocol::Remark& remark,
           const Callback<>& done);
  void say(const LiveTournament& live, const Player& player, const protocol::Remark& remark,
           const Callback<>& done);

 private:
  void say_in(MatchId place, community::Room room, const Player& player,
              const protocol::Remark& remark, const Callback<>& done);
  Result<std::string> text_of(const Player& player, const protocol::Remark& remark) const;
  void show(const protocol::ChatLine& line) const;
  void receive(NodeId from, const NodeMessage& message) override;

  Node& node_;
  const Tournaments& tournaments_;
  Cluster* cluster_;
  Throttle lines_;
};

}  // namespace crownhead::service
