// The one thread that writes. All the requests that come during a commit share the next one.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/histogram.hpp"
#include "store/transaction.hpp"

namespace crownhead::store {

class Request {
 public:
  enum class Kind {
    read,
    checked_write,  // refuses, if at all, before it has written anything
    write,          // needs a savepoint
  };

  enum class Answered { on_service_thread, on_writer_thread };

  Request(Kind its_kind, Answered where) : kind(its_kind), answered(where) {}
  virtual ~Request() = default;

  virtual Result<> run(Connection& db) = 0;

  // Once the outcome is durable.
  virtual void answer() = 0;

  const Kind kind;
  const Answered answered;
  std::optional<Error> failure;
};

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

 private:
  using Group = std::vector<std::unique_ptr<Request>>;
  using Clock = std::chrono::steady_clock;

  void work();
  std::optional<Group> next_group(Clock::time_point give_up);
  void carry_out(Group& group);
  void answer(Group group);

  Connection db_;
  Post post_;
  Work chore_;
  Histogram commit_times_;

  std::mutex mutex_;
  std::condition_variable wake_;
  Group waiting_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace crownhead::store
