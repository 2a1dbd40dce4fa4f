#include "site/lobby/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace crownhead::lobby {
namespace {

// A pool's seeks in order of rating, from which each can be taken in constant time. Seeks are
// known by their place in the pool, so a lower one has waited longer.
class Ladder {
 public:
  explicit Ladder(const std::vector<Seek>& seeks) : seeks_(seeks), rungs_(seeks.size()) {
    std::vector<std::pair<double, int>> order;
    order.reserve(seeks.size());
    for (const Seek& seek : seeks) order.emplace_back(seek.rating, order.size());
    std::ranges::sort(order);
    for (std::size_t at = 1; at < order.size(); ++at) {
      rungs_[order[at].second].below = order[at - 1].second;
      rungs_[order[at - 1].second].above = order[at].second;
    }
  }

  double gap(int one, int other) const {
    return std::abs(seeks_[one].rating - seeks_[other].rating);
  }

  // Its own rung still leads to its neighbours afterwards.
  void take(int seek) {
    const auto [below, above] = rungs_[seek];
    if (below) rungs_[*below].above = above;
    if (above) rungs_[*above].below = below;
  }

  // By rating, of those whom its player may meet.
  std::optional<int> closest_to(int seek, const Avoids& avoids) const {
    const auto is_barred = [&](int other) {
      const auto [own, theirs] = std::pair(seeks_[seek].player, seeks_[other].player);
      return avoids(own, theirs) || avoids(theirs, own);
    };
    auto [below, above] = rungs_[seek];
    while (below && is_barred(*below)) below = rungs_[*below].below;
    while (above && is_barred(*above)) above = rungs_[*above].above;
    if (!below || !above) return below ? below : above;
    return std::min(std::pair{gap(seek, *below), *below}, std::pair{gap(seek, *above), *above})
        .second;
  }

 private:
  struct Rung {
    std::optional<int> below;
    std::optional<int> above;
  };

  const std::vector<Seek>& seeks_;
  std::vector<Rung> rungs_;
};

}  // namespace

std::optional<int> Patience::range_after(Millis waited) const {
  if (waited >= anyone) return std::nullopt;
  const std::int64_t range = first_range + range_step * (std::max(waited, 0ms) / 1s);
  return static_cast<int>(std::min<std::int64_t>(range, widest_range));
}

void Lobby::add(const Pool& pool, const Seek& seek) {
  auto& seeks = pools_[pool];
  seeks.push_back(seek);
  waiters_.emplace(seek.player, &seeks);
}

void Lobby::remove(PlayerId player) {
  const auto waiter = waiters_.extract(player);
  if (!waiter) return;
  std::erase_if(*waiter.mapped(), [&](const Seek& seek) { return seek.player == player; });
}

Pass Lobby::pair(Instant now, const Avoids& avoids) {
  Pass pass;
  for (auto& [pool, seeks] : pools_) {
    give_up(seeks, now, pass);
    pair_within(pool, seeks, now, avoids, pass);
  }
  return pass;
}

void Lobby::give_up(std::vector<Seek>& seeks, Instant now, Pass& pass) {
  auto seek = seeks.begin();
  for (; seek != seeks.end() && now - seek->since >= patience_.give_up; ++seek) {
    pass.gave_up.push_back(seek->player);
    waiters_.erase(seek->player);
  }
  seeks.erase(seeks.begin(), seek);
}

// Whoever is served has waited longer than all who are left, so theirs is the wider range.
void Lobby::pair_within(const Pool& pool, std::vector<Seek>& seeks, Instant now,
                        const Avoids& avoids, Pass& pass) {
  Ladder ladder(seeks);
  std::vector<bool> paired(seeks.size());
  std::vector<Seek> unpaired;
  for (int served = 0; served < std::ssize(seeks); ++served) {
    if (paired[served]) continue;
    ladder.take(served);
    const auto closest = ladder.closest_to(served, avoids);
    const auto range = patience_.range_after(now - seeks[served].since);
    if (!closest || (range && ladder.gap(served, *closest) > *range)) {
      unpaired.push_back(seeks[served]);
      continue;
    }
    ladder.take(*closest);
    paired[*closest] = true;
    pass.pairings.push_back({pool, seeks[served].player, seeks[*closest].player});
    waiters_.erase(seeks[served].player);
    waiters_.erase(seeks[*closest].player);
  }
  seeks = std::move(unpaired);
}

}  // namespace crownhead::lobby
