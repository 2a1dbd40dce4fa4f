#include "store/writer.hpp"

#include <algorithm>
#include <utility>

#include <pthread.h>

namespace crownhead::store {
namespace {

constexpr Millis chore_period = 1s;

bool writes(const std::unique_ptr<Request>& request) {
  return request->kind != Request::Kind::read;
}

Work work_of(Request& request) {
  return [&request](Connection& db) { return request.run(db); };
}

// A fault in the middle of a checked write can only be undone with the whole group.
Result<> run_in_group(Connection& db, Request& request) {
  if (request.kind == Request::Kind::checked_write) return request.run(db);
  if (request.kind == Request::Kind::read) return attempt(db, work_of(request));
  return in_savepoint(db, work_of(request));
}

void note(Request& request, const Result<>& outcome) {
  request.failure = outcome ? std::nullopt : std::optional(outcome.error());
}

}  // namespace

Writer::Writer(Connection db, Post post, Work chore)
    : db_(std::move(db)),
      post_(std::move(post)),
      chore_(std::move(chore)),
      thread_([this] { work(); }) {}

Writer::~Writer() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Writer::submit(std::unique_ptr<Request> request) {
  std::unique_lock lock(mutex_);
  waiting_.push_back(std::move(request));
  if (waiting_.size() > 1) return;
  lock.unlock();
  wake_.notify_one();
}

void Writer::work() {
  pthread_setname_np(pthread_self(), "store");
  auto chore_due = Clock::now() + chore_period;
  while (auto group = next_group(chore_due)) {
    if (!group->empty()) {
      carry_out(*group);
      answer(*std::move(group));
    }
    if (Clock::now() >= chore_due) {
      // A fault is logged, and the next round tries again.
      static_cast<void>(in_transaction(db_, Access::read, chore_));
      chore_due = Clock::now() + chore_period;
    }
  }
}

// Empty if none came in time; nothing once the writer is to stop and none is left.
std::optional<Writer::Group> Writer::next_group(Clock::time_point give_up) {
  std::unique_lock lock(mutex_);
  wake_.wait_until(lock, give_up, [this] { return stopping_ || !waiting_.empty(); });
  if (stopping_ && waiting_.empty()) return std::nullopt;
  return std::exchange(waiting_, {});
}

void Writer::carry_out(Group& group) {
  const Access access = std::ranges::any_of(group, writes) ? Access::write : Access::read;
  const auto start = Clock::now();
  const Result<> committed = in_transaction(db_, access, [&](Connection& db) -> Result<> {
    for (const auto& request : group) note(*request, run_in_group(db, *request));
    return Done{};
  });
  if (access == Access::write) commit_times_.add(Clock::now() - start);
  if (committed) return;

  // The reads may have seen what is now undone, and can still be served from a full disk.
  for (const auto& request : group) {
    note(*request,
         writes(request) ? committed : in_transaction(db_, Access::read, work_of(*request)));
  }
}

void Writer::answer(Group group) {
  auto posted = std::make_shared<Group>();
  posted->reserve(group.size());
  for (auto& request : group) {
    if (request->answered == Request::Answered::on_service_thread) {
      posted->push_back(std::move(request));
    }
  }
  if (!posted->empty()) {
    post_([posted = std::move(posted)] {
      for (const auto& request : *posted) request->answer();
    });
  }
  // Only now, so that whatever a woken thread posts comes after the callbacks of earlier requests.
  for (const auto& request : group) {
    if (request) request->answer();
  }
}

}  // namespace crownhead::store
