#include "tests/server/simulation/world/process.hpp"

#include "games/catalogue/catalogue.hpp"
#include "tests/server/simulation/world/line.hpp"
#include "tests/server/simulation/world/world.hpp"

namespace crownhead::simulation {

Process::Process(World& world, Millis skew)
    : world_(world),
      skew_(skew),
      store_(world.database, world.settings.rating,
             [this](Work work) {
               const Millis delay =
                   world_.timeline.between(world_.fastest_disk, world_.slowest_disk);
               run_at(world_.timeline.now() + delay, std::move(work));
             }),
      service_(world.settings, catalogue::games(), store_, *this, std::ref(world.timeline.random),
               world.is_cluster() ? std::optional(service::ClusterParts{store_, *this})
                                  : std::nullopt) {}

// NOLINTNEXTLINE(bugprone-exception-escape): `lines` holds each of them, so it can be shared
Process::~Process() {
  for (const auto& line : lines) line->break_off();
}

void Process::start() {
  service_.start([this](const Result<>& started) { (started ? serving_ : failed_) = true; });
}

void Process::stop(Work stopped) {
  serving_ = false;
  service_.stop_taking_commands();
  run_at(world_.timeline.now(),
         [this, stopped = std::move(stopped)] { finish_stopping(stopped); });
}

void Process::finish_stopping(const Work& stopped) {
  if (service_.owes_answers()) {
    return run_at(world_.timeline.now() + 5ms, [this, stopped] { finish_stopping(stopped); });
  }
  service_.stop();
  service_.hand_over([this, stopped](const Result<>&) { world_.timeline.after(0ms, stopped); });
}

void Process::wake() {
  paused_ = false;
  for (const Work& work : std::exchange(overdue_, {})) work();
}

void Process::run_at(Instant time, Work work) {
  world_.timeline.at(time, [weak = weak_from_this(), work = std::move(work)]() mutable {
    const auto process = weak.lock();
    if (!process) return;
    process->paused_ ? process->overdue_.push_back(std::move(work)) : work();
  });
}

Instant Process::now() const { return world_.timeline.now() + skew_; }

void Process::wake_at(Instant time) {
  run_at(time - skew_, [this, request = ++wake_requests_] {
    if (request == wake_requests_) service_.wake();
  });
}

void Process::listen(service::NodeId /*self*/, std::function<void(std::string_view)> receive) {
  receive_ = std::move(receive);
}

void Process::send(service::NodeId to, std::string_view batch) {
  Timeline& timeline = world_.timeline;
  Process* receiver = world_.find(to);
  if (!receiver || world_.bus.away || timeline.chance(world_.bus.loss)) return;
  if (cut_from_the_bus || receiver->cut_from_the_bus) return;
  if (world_.on_batch) world_.on_batch(batch);
  const Instant arrival = timeline.now() + timeline.between(0ms, world_.bus.slowest);
  receiver->run_at(lanes_[to].arrival(arrival),
                   [receiver, text = std::string(batch)] { receiver->receive_(text); });
}

}  // namespace crownhead::simulation
