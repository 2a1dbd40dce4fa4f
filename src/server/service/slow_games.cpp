#include "server/service/slow_games.hpp"

#include <algorithm>
#include <map>

#include "server/service/matches/appends.hpp"

namespace crownhead::service {
namespace {

constexpr Millis shortest_sweep_period = 100ms;
constexpr Millis longest_sweep_period = 5s;

// With a backlog, so that moves get their turn at the store.
constexpr Millis rest_after_sweep = 50ms;

// A sweep may be this late without the site counting as down.
Millis slack_for(Millis day) { return std::min<Millis>(day / 2, 2s); }

}  // namespace

void SlowGames::seek(PlayerId player, const lobby::Pool& pool, const Callback<>& done) {
  node_.store.add_slow_seek(player, pool, node_.now(), [this, player, done](const Result<>& kept) {
    done(kept);
    node_.refresh(player, {});
    if (kept) plan_sweep(node_.now() + rest_after_sweep);
  });
}

void SlowGames::unseek(PlayerId player, const lobby::Pool& pool, const Callback<>& done) {
  node_.store.remove_slow_seek(player, pool, [this, player, done](const Result<>& removed) {
    done(removed);
    node_.refresh(player, {});
  });
}

// It is also how much more than an outage's length a deadline can gain.
Millis SlowGames::period() const {
  return std::clamp(node_.settings.match.day / 100, shortest_sweep_period, longest_sweep_period);
}

void SlowGames::plan_sweep(Instant time) {
  if (planned_ && *planned_ <= time) return;
  planned_ = time;
  node_.alarms.set(time, [this, time] {
    if (planned_ != time) return;
    planned_.reset();
    if (is_sweeping_) return plan_sweep(node_.now() + rest_after_sweep);
    if (node_.draining_since || !node_.may_write()) return plan_sweep(node_.now() + period());
    sweep();
  });
}

void SlowGames::sweep(const std::function<void()>& done) {
  const Instant now = node_.now();
  const Millis longest_gap = period() + slack_for(node_.settings.match.day);
  const bool was_down = !has_swept_ && !node_.in_cluster();
  const Sweep asked{
      .now = now,
      .day = node_.settings.match.day,
      .longest_gap = was_down ? 0ms : longest_gap,
      .retry_at = now + longest_gap,
      .outages_known_to = node_.outages.empty() ? Instant{} : node_.outages.back().to,
      .node = node_.id(),
      .tournaments_due_by = now + Tournaments::foresight,
  };
  is_sweeping_ = true;
  node_.store.sweep(asked, [this, done](const Result<SweepAnswer>& answer) {
    is_sweeping_ = false;
    plan_sweep(node_.now() + period());
    if (answer) act_on(*answer);
    if (!answer && answer.error().code == failure::unknown) refresh_lists();
    if (done) done();
  });
}

void SlowGames::act_on(const SweepAnswer& answer) {
  has_swept_ = true;
  node_.outages.insert(node_.outages.end(), answer.outages.begin(), answer.outages.end());
  if (!answer.outages.empty()) refresh_lists();
  for (const PlayerId player : answer.notified) node_.refresh(player, {});
  for (const DueMatch& due : answer.due) {
    matches_.with_live_table(due.match, [this, due](const Result<Table*>& table) {
      if (table) matches_.submit(**table, due.command, node_.now());
    });
  }
  pair(answer);
  for (const TournamentId id : answer.tournaments) tournaments_.attend(id);
  if (answer.next_look) plan_sweep(std::max(*answer.next_look, node_.now() + rest_after_sweep));
}

// For a change that may concern anyone who has a slow game.
void SlowGames::refresh_lists() {
  for (const PlayerId id : node_.roster.online()) {
    if (node_.roster.find(id)->contacts.slow == protocol::SlowGames{}) continue;
    refreshes_.add([this, id](const auto& finished) {
      node_.refresh(id, [this, id, finished](const Result<>& refreshed) {
        if (!refreshed) node_.refresh(id, {});
        finished();
      });
    });
  }
}

// A new match is written asleep. If another node was quicker, its seeks are gone and it is
// refused.
void SlowGames::pair(const SweepAnswer& answer) {
  const Instant now = node_.now();
  lobby::Patience patience = node_.settings.patience;
  patience.give_up = Millis::max();
  std::map<lobby::Pool, lobby::Lobby> lobbies;
  std::map<std::pair<lobby::Pool, PlayerId>, match::Entrant> entrants;
  for (const auto& [pool, profile, since] : answer.seekers) {
    if (!game::find(node_.games, pool.game)) continue;  // it is a newer version's
    const match::Entrant entrant = node_.roster.entrant(profile, pool.game);
    entrants[{pool, profile.id}] = entrant;
    lobby::Lobby& lobby = lobbies.try_emplace(pool, patience).first->second;
    lobby.add(pool, {profile.id, entrant.rating, std::min(since, now)});
  }
  const auto avoids = [&](PlayerId one, PlayerId other) {
    return answer.blocks.contains({one, other});
  };
  for (auto& [pool, lobby] : lobbies) {
    for (const lobby::Pairing& pairing : lobby.pair(now, avoids).pairings) {
      const auto events = pools_.opening(
          pool, {entrants[{pool, pairing.longer_waiter}], entrants[{pool, pairing.opponent}]});
      Append append = opening_append(node_, MatchId::draw(node_.entropy), events);
      append.slow->ends_seeks = true;
      append.absent = {Seat{0}, Seat{1}};
      node_.store.commit({std::move(append)}, [this](const Result<Receipt>& receipt) {
        if (!receipt && receipt.error().code == failure::unknown) refresh_lists();
        if (!receipt) return;
        ++node_.counters.matches;
        node_.take_receipt(*receipt);
      });
    }
  }
}

}  // namespace crownhead::service
