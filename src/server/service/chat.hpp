// Checks a line of chat, stores it, and shows it to its room on every node. It is no event of its
// match, so that it can be deleted.
#pragma once

#include "server/protocol/commands.hpp"
#include "server/service/cluster/cluster.hpp"
#include "server/service/node.hpp"
#include "server/service/throttle.hpp"

namespace crownhead::service {

class Chat final : private ClusterListener {
 public:
  // A lone server has no cluster.
  Chat(Node& node, Cluster* cluster);

  // `done` runs once the line is stored, and before anyone is sent it.
  void say(const Table& table, const Player& player, const protocol::Say& say,
           const Callback<>& done);

 private:
  Result<> admit(const Table& table, const Player& player) const;
  Result<std::string> text_of(const Player& player, const protocol::Say& say) const;
  void show(const protocol::ChatLine& line) const;
  void receive(NodeId from, const NodeMessage& message) override;

  Node& node_;
  Cluster* cluster_;
  Throttle lines_;
};

}  // namespace crownhead::service
