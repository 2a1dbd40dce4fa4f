// The one thread that writes. All the requests that come during a commit share the next one.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/histogram.hpp"
#include "store/group.hpp"
#include "store/transaction.hpp"

namespace crownhead::store {

class Writer {
 public:
  using Post = std::function<void(std::function<void()>)>;

  // `chore` is a read that runs about once a second.
  Writer(Connection db, Post post, Work chore);

  // Carries out all that was submitted.
  ~Writer();

  void submit(std::unique_ptr<Request> request);

  // Of each group that writes, from its start until it is durable.
  const Histogram& commit_times() const { return commit_times_; }

  // Whether a commit of unknown outcome may still be under way. Any later request waits for it.
  bool is_in_doubt() const { return in_doubt_; }

 private:
  using Requests = std::vector<std::unique_ptr<Request>>;
  using Clock = std::chrono::steady_clock;

  void work();
  std::optional<Requests> next_requests(Clock::time_point give_up);
  void take_turns(Group waiting);
  void answer(Group group);

  Connection db_;
  Post post_;
  Work chore_;
  Histogram commit_times_;
  std::atomic<bool> in_doubt_ = false;

  std::mutex mutex_;
  std::condition_variable wake_;
  Requests waiting_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace crownhead::store
