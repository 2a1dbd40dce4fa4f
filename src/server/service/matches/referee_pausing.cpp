#include <algorithm>

#include "server/logging/log.hpp"
#include "server/service/matches/matches.hpp"
#include "site/match/timers.hpp"

namespace crownhead::service {
namespace {

using namespace match;

constexpr Millis hung_store = 2s;

// Only a player's own clock can be credited without a pause.
bool cuts_a_wait_short(const Match& match, Stall stall) {
  return std::ranges::any_of(timers(match, {}), [&](const Timer& timer) {
    const bool waits_for_a_player = timer.kind == TimerKind::ready ||
                                    timer.kind == TimerKind::first_move ||
                                    timer.kind == TimerKind::abandonment;
    return waits_for_a_player && timer.deadline <= stall.to + stall.length();
  });
}

}  // namespace

void Referee::interrupt(Table& table, Callback<> done) {
  // It is interrupted once it has been loaded again.
  if (table.ownership.in_doubt) return;
  table.stalled_since.reset();
  pause(table, {}, std::move(done));
  if (!table.match.is_over()) matches_.seat_players(table);
}

void Referee::pause(Table& table, Interruption interruption, Callback<> done) {
  // Ahead of any timer that the jobs in the queue would bring about.
  table.jobs.push_front({node_.now(), interruption, std::move(done)});
  work(table);
}

// A short stall writes nothing, so that a server which is too busy is not made busier.
void Referee::excuse(Table& table, Stall stall) {
  const Match& match = table.match;
  if (table.is_mirror() || match.is_over() || match.is_slow() || match.phase == Phase::waiting)
    return;
  if (stall.length() >= Stall::long_one || cuts_a_wait_short(match, stall)) {
    if (!table.stalled_since) table.stalled_since = stall.from;
    if (stalled_.empty()) node_.alarms.set(node_.now(), [this] { look_at_stalled_tables(); });
    stalled_.push_back(match.id);
    // A pause can't begin before the last event.
    stall.to = std::min(stall.to, match.last_event_at);
  }
  if (match.pause) return;
  table.server_delay += std::max(stall.to - std::max(stall.from, match.turn_since), 0ms);
}

// A few at a time, or pausing them all would be the next stall.
void Referee::look_at_stalled_tables() {
  for (const MatchId id : std::exchange(stalled_, {})) {
    pauses_.add([this, id](const auto& finished) {
      Table* table = node_.directory.find(id);
      const bool waits = table && table->stalled_since && table->can_write();
      if (!waits || !node_.may_write()) return finished();
      pause_for_stall(*table, [finished](const Result<>&) { finished(); });
    });
  }
}

// A player may have given up on their socket meanwhile, so each is back only once they are heard.
void Referee::pause_for_stall(Table& table, Callback<> done) {
  Instant since = *std::exchange(table.stalled_since, std::nullopt);
  if (!table.jobs.empty()) since = std::min(since, table.jobs.front().stamp);
  pause(table, {since}, std::move(done));
}

// A store that hangs harms nobody who is connected, since commands are stamped as they arrive. But
// it admits no socket.
bool Referee::is_kept_out_by_store(const Table& table) const {
  if (writes_under_way_ == 0 || node_.now() - store_awaited_since_ < hung_store) return false;
  return std::ranges::any_of(table.match.all_seats(), [&](Seat seat) {
    return table.match.state_of(seat).takes_part() && !table.is_online(seat);
  });
}

void Referee::note_write_asked() {
  if (writes_under_way_++ == 0) store_awaited_since_ = node_.now();
}

void Referee::note_write_answered() {
  const Stall wait{store_awaited_since_, node_.now()};
  if (wait.length() >= hung_store) {
    logging::warning("a write took long", {{"ms", wait.length().count()}});
    for (Table* table : node_.directory.tables()) {
      if (is_kept_out_by_store(*table)) excuse(*table, wait);
    }
  }
  --writes_under_way_;
  store_awaited_since_ = wait.to;
}

}  // namespace crownhead::service
