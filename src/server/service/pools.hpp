// Seeks for a real-time match, from the asking to the pairing. A cluster keeps them in the store,
// so a player has one on all nodes together, and each pool's owner pairs them. A lone server keeps
// them in memory for speed: in the store each would cost a synced write, and each pass a read of
// them all, on the thread that commits the moves.
#pragma once

#include <array>
#include <map>

#include "server/service/cluster/listener.hpp"
#include "server/service/matches/matches.hpp"

namespace crownhead::service {

class Pools final : private ClusterListener {
 public:
  // A lone server has no cluster.
  Pools(Node& node, Matches& matches, Cluster* cluster);

  // The player is free. They are told of their seek after `done`.
  void add(Player& player, const lobby::Pool& pool, Callback<> done);

  // Whether or not the player has a seek. They are told of its end after `done`.
  void cancel(Player& player, Callback<> done);

  // The player has no socket left on this node.
  void note_departure(Player& player);

  // In a cluster, takes the store's word for the player's seek.
  void reconcile(Player& player, const Activity& activity);

  std::optional<protocol::SeekView> seek_of(const Player& player) const;
  match::Terms terms_of(const lobby::Pool& pool) const;
  match::Events opening(const lobby::Pool& pool, std::array<match::Entrant, 2> entrants) const;

  // Of a lone server. No pool is empty.
  std::map<lobby::Pool, std::size_t> count_seeks() const;

 private:
  void begin_seek(Player& player, const StoredSeek& seek);
  void show_widening(PlayerId id, const Seeking& seek);

  void plan_pass();
  void pair_in_memory();
  void round_answered(const RoundAnswer& answer) override;
  void pair_in_store(const OwnedPool& owned, const Blocks& blocks);

  Node& node_;
  Matches& matches_;
  Cluster* cluster_;
  lobby::Lobby lobby_{node_.settings.patience};
  Instant last_pass_;
  bool pass_planned_ = false;
};

}  // namespace crownhead::service
