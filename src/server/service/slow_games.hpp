// What slow games need while nobody is looking: their deadlines, and the pairing of their seeks.
// All of that is in the store, and every node sweeps it, so none of it has an owner. The same
// sweep wakes the tournaments that have something due.
#pragma once

#include <optional>

#include "server/service/tournaments/tournaments.hpp"

namespace crownhead::service {

class SlowGames {
 public:
  SlowGames(Node& node, Matches& matches, const Pools& pools, Tournaments& tournaments)
      : node_(node), matches_(matches), pools_(pools), tournaments_(tournaments) {}

  // `done` runs once the time since the last run is an outage, or the store has failed.
  void start(const std::function<void()>& done) { sweep(done); }

  // The player is told of the change after `done`.
  void seek(PlayerId player, const lobby::Pool& pool, const Callback<>& done);
  void unseek(PlayerId player, const lobby::Pool& pool, const Callback<>& done);

 private:
  Millis period() const;
  void plan_sweep(Instant time);
  void sweep(const std::function<void()>& done = {});
  void act_on(const SweepAnswer& answer);
  void refresh_lists();
  void pair(const SweepAnswer& answer);

  Node& node_;
  Matches& matches_;
  const Pools& pools_;
  Tournaments& tournaments_;
  std::optional<Instant> planned_;
  bool is_sweeping_ = false;
  bool has_swept_ = false;
  SlowRequests refreshes_;
};

}  // namespace crownhead::service
