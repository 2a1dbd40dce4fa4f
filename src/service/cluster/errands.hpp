// Lets only a few slow requests into the store at a time. Thousands at once, as in a takeover,
// would hold up the moves and the rounds that queue behind them.
#pragma once

#include <deque>
#include <functional>

namespace crownhead::service {

class Errands {
 public:
  // `errand` calls `finished` once, from a callback of the store.
  using Errand = std::function<void(const std::function<void()>& finished)>;

  void add(Errand errand) {
    waiting_.push_back(std::move(errand));
    start_next();
  }

 private:
  static constexpr int most_at_once = 32;

  void start_next() {
    if (under_way_ == most_at_once || waiting_.empty()) return;
    ++under_way_;
    const Errand errand = std::move(waiting_.front());
    waiting_.pop_front();
    errand([this] {
      --under_way_;
      start_next();
    });
  }

  std::deque<Errand> waiting_;
  int under_way_ = 0;
};

}  // namespace crownhead::service
