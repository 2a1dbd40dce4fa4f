// Durations counted in fixed buckets, by any thread and without a lock.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "base/time.hpp"

namespace crownhead {

class Histogram {
 public:
  using Duration = std::chrono::nanoseconds;

  // Each bucket's longest duration. One more bucket takes all that is longer still.
  static constexpr auto bounds = std::to_array<Duration>(
      {250us, 500us, 1ms, 2500us, 5ms, 10ms, 25ms, 50ms, 100ms, 250ms, 500ms, 1s, 2500ms, 10s});

  void add(Duration duration) {
    const auto bucket = std::ranges::lower_bound(bounds, duration) - bounds.begin();
    counts_[bucket].fetch_add(1, std::memory_order_relaxed);
    sum_.fetch_add(duration.count(), std::memory_order_relaxed);
  }

  std::uint64_t count(std::size_t bucket) const { return counts_[bucket]; }
  Duration sum() const { return Duration{sum_}; }

 private:
  std::array<std::atomic<std::uint64_t>, bounds.size() + 1> counts_{};
  std::atomic<Duration::rep> sum_ = 0;
};

}  // namespace crownhead
