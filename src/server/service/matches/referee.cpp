#include "server/service/matches/referee.hpp"

#include <algorithm>

#include "server/logging/log.hpp"
#include "server/service/matches/appends.hpp"
#include "server/service/matches/matches.hpp"
#include "site/match/plans.hpp"
#include "site/match/refusals.hpp"
#include "site/match/timers.hpp"

namespace crownhead::service {
namespace {

using namespace match;

constexpr std::size_t longest_queue = 4096;
constexpr Millis between_looks_at_a_loss = 20ms;

// An alarm can't be taken back, so one for a far deadline would stay long after its match.
constexpr Millis farthest_alarm = 60s;

// How often a slow match in memory is looked at, to see whether it can leave.
constexpr Millis slow_table_stay = 3s;

bool can_sleep(const Table& table) {
  return table.match.is_slow() && table.jobs.empty() && table.audience.empty() &&
         table.mirror_links.empty();
}

Error storage_is_away() {
  return {failure::storage, "The server can't save just now. The clocks are stopped; try again.",
          because("paused")};
}

// The server's own commands are never turned away, or the match would lose track of its players.
bool is_from_a_client(const Command& command) {
  return !std::holds_alternative<Presence>(command) && !std::holds_alternative<Forfeit>(command);
}

bool is_interruption(const Job& job) {
  return job.command && std::holds_alternative<Interruption>(*job.command);
}

// True if the command is now one that calls the match off, for want of a stake.
bool note_lack_of_stakes(Command& command, const Error& error) {
  if (auto* ready = std::get_if<Ready>(&command))
    return std::exchange(ready->stakes_covered, false);
  auto* join = error.code == failure::no_funds ? std::get_if<Join>(&command) : nullptr;
  return join && std::exchange(join->stakes_covered, false);
}

// When the table next needs a look: for a timer or, once no event can follow, to be put away.
Instant next_look(const Table& table, Instant now) {
  if (table.match.is_slow() && !table.match.is_over()) return now + slow_table_stay;
  const auto running = timers(table.match, table.delay_of(table.match.state->turn()));
  if (running.empty()) return table.match.last_event_at;
  return std::ranges::min(running, {}, &Timer::deadline).deadline;
}

}  // namespace

void Referee::submit(Table& table, Job job) {
  if (table.ownership.in_doubt) return job.finish(storage_is_away());
  if (table.jobs.size() >= longest_queue && is_from_a_client(*job.command)) {
    return job.finish(
        Error{"busy", "This match has too many commands waiting. Try again.", because("match")});
  }
  table.jobs.push_back(std::move(job));
  work(table);
}

void Referee::work(Table& table) {
  node_.stalls.look();
  if (!node_.may_write()) {
    for (const Job& job : std::exchange(table.jobs, {})) job.finish(node_is_cut_off());
    return;
  }
  if (table.stalled_since && table.can_write()) return pause_for_stall(table);
  while (table.can_write() && !table.jobs.empty()) {
    Job& next = table.jobs.front();
    // Across an interruption no timer ran, and the system's clock may even have been set back.
    if (!is_interruption(next)) {
      next.stamp = std::max(next.stamp, table.match.last_event_at);
      const Delay delay = table.delay_of(table.match.state->turn());
      const Events due = overdue(table.match, delay, next.stamp);
      if (!due.empty() && is_too_early_to_tell(table, due.front())) {
        return set_alarm(table, node_.now() + between_looks_at_a_loss);
      }
      if (!due.empty()) return write(table, append_for(node_, table, due), {}, {});
    }
    Job job = std::move(next);
    table.jobs.pop_front();
    if (job.command) carry_out(table, std::move(job));
  }
  if (table.can_write()) set_alarm(table, next_look(table, node_.now()));
}

// Nobody loses to a timer that ran out while their node was dead. That node is soon either heard
// again or given up on.
bool Referee::is_too_early_to_tell(const Table& table, const Event& due) const {
  const bool harmless = due.as<PlayStarted>() != nullptr || due.as<Resumed>() != nullptr;
  return (!harmless && !matches_.players_heard_since(table, due.at)) ||
         is_kept_out_by_store(table);
}

void Referee::carry_out(Table& table, Job job) {
  if (job.player != table.player_behind(*job.command)) {
    return job.finish(error_of(refusal::withdrawn));
  }
  if (const auto* plan = std::get_if<Plan>(&*job.command)) {
    auto lines = check_plan(table.match, *plan);
    if (!lines) return job.finish(lines.error());
    return write(table, plan_append(node_, table, *std::move(lines)), std::move(job), {});
  }
  if (auto* move = std::get_if<Move>(&*job.command)) move->delay = table.delay_of(move->seat);
  const Decision decision = decide(table.match, *job.command, job.stamp);
  if (!decision) return job.finish(decision.error());
  if (decision->empty()) return job.finish(Done{});
  if (const auto* move = std::get_if<Move>(&*job.command);
      move && decision->back().as<Moved>() && table.match.state->is_tangled_after(move->text)) {
    return job.finish(error_of(refusal::tangling_move));
  }

  Append append = append_for(node_, table, *decision, giver_of(*job.command));
  const auto* started = decision->back().as<RematchStarted>();
  if (!started) return write(table, std::move(append), std::move(job), {});
  auto rematch = matches_.prepare_rematch(table, started->match, job.stamp);
  if (!rematch) return job.finish(rematch.error());
  write(table, std::move(append), std::move(job), *std::move(rematch));
}

void Referee::write(Table& table, Append append, Job job, std::optional<Opening> rematch) {
  Events events = append.events;
  PlanLines plan = append.slow ? append.slow->plan : PlanLines{};
  std::vector<Append> appends;
  appends.push_back(std::move(append));
  if (rematch) appends.push_back(rematch->append);

  table.writing = true;
  note_write_asked();
  auto written = [this, &table, events = std::move(events), plan = std::move(plan),
                  job = std::move(job),
                  rematch = std::move(rematch)](Result<Receipt> receipt) mutable {
    note_write_answered();
    if (!receipt) {
      if (rematch) matches_.not_opened(*rematch, receipt.error());
      return refused_by_store(table, std::move(job), receipt.error());
    }
    if (const auto& scoring = receipt->scoring.front()) table.scoring = *scoring;
    table.plan = std::move(plan);
    matches_.publish(table, events, [&](const Result<>&) {
      job.finish(Done{});
      node_.take_receipt(*receipt);
    });
    if (rematch) matches_.opened(*rematch, receipt->scoring.back());
    table.writing = false;
    work(table);
  };
  node_.store.commit(std::move(appends), std::move(written));
}

void Referee::refused_by_store(Table& table, Job job, const Error& error) {
  if (is_by_the_rules(error) && job.command) {
    if (note_lack_of_stakes(*job.command, error)) {
      table.jobs.push_front(std::move(job));
    } else {
      job.finish(error);
    }
    table.writing = false;
    return work(table);
  }

  ++node_.counters.failed_writes;
  if (!is_interruption(job)) {
    logging::warning("a match waits for the store",
                     {{"match", table.match.id.text()}, {"cause", error.message}});
  }
  table.writing = false;
  matches_.doubt(table, error.code);
  job.finish(error.code == failure::unknown ? error : storage_is_away());
  for (const Job& waiting : std::exchange(table.jobs, {})) waiting.finish(storage_is_away());
}

// Most moves put the next deadline later, so the alarm that is already set can stay.
void Referee::set_alarm(Table& table, Instant look) {
  if (table.alarm && *table.alarm <= look) return;
  table.alarm = std::min(look, node_.now() + farthest_alarm);
  node_.alarms.set(*table.alarm, [this, id = table.match.id] { alarm_rang(id); });
}

void Referee::alarm_rang(MatchId id) {
  Table* table = node_.directory.find(id);
  const Instant now = node_.now();
  if (!table || !table->alarm || now < *table->alarm) return;
  table->alarm.reset();
  if (!table->can_write()) return;
  const bool is_closed = table->match.is_over() && now >= next_look(*table, now);
  if (is_closed || can_sleep(*table)) return node_.directory.remove(*table);
  if (!node_.draining_since) table->jobs.push_back({.stamp = now});
  if (!table->jobs.empty()) work(*table);
}

}  // namespace crownhead::service
