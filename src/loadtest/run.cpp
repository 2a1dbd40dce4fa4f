#include "loadtest/run.hpp"

#include <algorithm>
#include <deque>

#include <fmt/core.h>
#include <unistd.h>

#include "loadtest/pair.hpp"

namespace crownhead::loadtest {
namespace {

constexpr int pairs_at_the_door = 32;
constexpr Millis longest_poll = 50ms;

// Longer than a server's usual countdown.
constexpr auto patience = 20s;

class Run {
 public:
  explicit Run(const Plan& plan) : plan_(plan), hall_{plan} {
    hall_.report.matches = plan.matches;
    hall_.report.tester.id = getpid();
    for (const int id : plan.processes) hall_.report.processes.push_back({.id = id});
  }

  Result<> gather() {
    if (auto sampled = sample(&Process::idle); !sampled) return sampled;
    while (hall_.under_way < plan_.matches) {
      while (std::ssize(pairs_) < std::min(plan_.matches, hall_.connected + pairs_at_the_door)) {
        add_pair();
      }
      take_turn(Moment::max());
      if (hall_.first_loss) return *hall_.first_loss;
      if (Clock::now() > hall_.last_progress + patience || has_been_refused()) return stalled();
    }
    hall_.gathering = false;
    for (Pair& pair : pairs_) pair.all_have_arrived();
    return Done{};
  }

  void warm_up() { play_until(Clock::now() + plan_.warm_up); }

  void measure() {
    note(sample(&Process::first));
    hall_.start = Clock::now();
    hall_.end = hall_.start + plan_.duration;
    play_until(hall_.end);
    hall_.report.time = std::min(Clock::now(), hall_.end) - hall_.start;
    note(sample(&Process::last));

    play_until(Clock::now() + patience, &Hall::rested);
    for (const Pair& pair : pairs_) {
      if (!pair.is_rested()) hall_.count_error("unanswered", "A match stood still at the end.");
    }
  }

  void leave() {
    for (Pair& pair : pairs_) pair.leave();
    play_until(Clock::now() + patience);
  }

  const Report& report() const { return hall_.report; }

 private:
  void add_pair() {
    const auto& servers = plan_.servers;
    const std::size_t first = pairs_.size();
    const std::size_t second = plan_.opponents == Opponents::apart ? first + 1 : first;
    pairs_.emplace_back(hall_, servers[first % servers.size()], servers[second % servers.size()])
        .arrive();
  }

  // Or until all pairs are counted in `enough`.
  void play_until(Moment end, int Hall::* enough = &Hall::gone) {
    while (Clock::now() < end && hall_.*enough < std::ssize(pairs_)) take_turn(end);
  }

  void take_turn(Moment end) {
    auto& alarms = hall_.alarms;
    const Moment next = alarms.empty() ? end : std::min(end, alarms.top().first);
    const Clock::duration left = std::min<Clock::duration>(next - Clock::now(), longest_poll);
    hall_.poller.poll(std::max(std::chrono::ceil<Millis>(left), 0ms));
    for (const Moment now = Clock::now(); !alarms.empty() && alarms.top().first <= now;) {
      const auto [time, pair] = alarms.top();
      alarms.pop();
      pair->alarm_rang(time);
    }
  }

  // A process that has ended keeps its last figures.
  Result<> sample(Usage Process::* when) {
    Result<> outcome = Done{};
    hall_.report.tester.*when = *usage_of(hall_.report.tester.id);
    for (Process& process : hall_.report.processes) {
      const auto usage = usage_of(process.id);
      process.*when = usage ? *usage : process.first;
      if (!usage) outcome = usage.error();
    }
    return outcome;
  }

  void note(const Result<>& outcome) {
    if (!outcome) hall_.count_error(outcome.error().code, outcome.error().message);
  }

  // Refusals before any match has begun will not pass, as those of a busy server would.
  bool has_been_refused() const {
    return hall_.under_way == 0 && std::ranges::any_of(hall_.report.errors, [&](const auto& of) {
             return std::cmp_greater(of.second.count, pairs_.size());
           });
  }

  Error stalled() const {
    std::string message =
        fmt::format("Only {} of {} matches got under way.", hall_.under_way, plan_.matches);
    for (const auto& [code, errors] : hall_.report.errors) message += " " + errors.first_message;
    return {"stalled", message};
  }

  const Plan& plan_;
  Hall hall_;
  std::deque<Pair> pairs_;
};

}  // namespace

Result<Report> run(const Plan& plan, const std::function<void(std::string_view)>& tell) {
  Run test(plan);
  tell(fmt::format("Starting {} matches.", plan.matches));
  const auto gathered = test.gather();
  if (!gathered) return gathered.error();
  test.warm_up();
  tell(fmt::format("Measuring for {} s.", std::chrono::duration<double>(plan.duration).count()));
  test.measure();
  tell("Ending the matches.");
  test.leave();
  return test.report();
}

}  // namespace crownhead::loadtest
