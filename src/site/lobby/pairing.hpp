// Who waits for a quick match, and who is paired with whom.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/ids.hpp"
#include "base/time.hpp"
#include "site/lobby/offer.hpp"

namespace crownhead::lobby {

struct Patience {
  int first_range = 60;
  int range_step = 20;  // each second
  int widest_range = 400;
  Millis anyone = 30s;
  Millis give_up = 10min;
  Millis no_show_wait = 1min;

  // The widest rating gap that a seek accepts; nothing once it accepts anyone.
  std::optional<int> range_after(Millis waited) const;
};

struct Seek {
  PlayerId player{};
  double rating = 0;
  Instant since;
};

struct Pairing {
  Pool pool;
  PlayerId longer_waiter{};
  PlayerId opponent{};
};

// What a pass did. Those who were paired or gave up no longer wait.
struct Pass {
  std::vector<Pairing> pairings;
  std::vector<PlayerId> gave_up;
};

// Whether the first has blocked the second.
using Avoids = std::function<bool(PlayerId, PlayerId)>;

class Lobby {
 public:
  explicit Lobby(const Patience& patience) : patience_(patience) {}

  // The player has no seek yet, and seeks are added in the order of their times.
  void add(const Pool& pool, const Seek& seek);
  void remove(PlayerId player);

  Pass pair(Instant now, const Avoids& avoids = [](PlayerId, PlayerId) { return false; });

  bool empty() const { return waiters_.empty(); }

  // The longest waiter first. A pool may be empty.
  const std::map<Pool, std::vector<Seek>>& pools() const { return pools_; }

 private:
  void give_up(std::vector<Seek>& seeks, Instant now, Pass& pass);
  void pair_within(const Pool& pool, std::vector<Seek>& seeks, Instant now, const Avoids& avoids,
                   Pass& pass);

  Patience patience_;
  std::map<Pool, std::vector<Seek>> pools_;
  std::unordered_map<PlayerId, std::vector<Seek>*> waiters_;  // the pool of each
};

}  // namespace crownhead::lobby
