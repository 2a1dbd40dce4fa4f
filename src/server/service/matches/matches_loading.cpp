#include "server/service/matches/mirrors.hpp"

namespace crownhead::service {

using namespace match;

void Matches::recover(const Callback<>& done) {
  node_.store.load_live_matches([this, done](Result<std::vector<StoredMatch>> live) {
    if (!live) return done(live.error());
    const auto unpaused = std::make_shared<std::size_t>(1);
    const auto paused = [unpaused, done](const Result<>&) {
      if (--*unpaused == 0) done(Done{});
    };
    for (StoredMatch& stored : *live) {
      const auto table = install(std::move(stored));
      if (!table) continue;
      ++*unpaused;
      referee_.interrupt(**table, paused);
    }
    paused(Done{});
  });
}

void Matches::with_table(MatchId id, Callback<Table*> use) {
  if (node_.directory.find(id)) return with_live_table(id, std::move(use));
  auto& readers = readers_[id];
  readers.push_back(std::move(use));
  if (readers.size() > 1) return;
  node_.store.load_closed_match(id, node_.games, node_.now(),
                                [this, id](auto loaded) { serve_readers(id, std::move(loaded)); });
}

void Matches::serve_readers(MatchId id, Result<std::optional<ClosedMatch>> loaded) {
  const auto readers = std::move(readers_.extract(id).mapped());
  if (!loaded) {
    for (const auto& use : readers) use(loaded.error());
  } else if (*loaded && !node_.directory.find(id)) {
    Table& table = install_closed(std::move(**loaded));
    for (const auto& use : readers) use(&table);
    referee_.set_alarm(table, node_.now());
  } else {
    for (const auto& use : readers) with_live_table(id, use);
  }
}

void Matches::with_live_table(MatchId id, Callback<Table*> use) {
  Table* table = node_.directory.find(id);
  if (table && !table->is_mirror()) return use(vouch_for(*table));
  if (table) {
    return mirrors_->catch_up(id, [this, id, use = std::move(use)](const Result<>& caught_up) {
      Table* still_there = node_.directory.find(id);
      if (!caught_up) return use(caught_up.error());
      still_there ? use(vouch_for(*still_there)) : with_table(id, use);
    });
  }
  load(id, [this, id, use = std::move(use)](Result<StoredMatch> stored) {
    if (Table* meanwhile = node_.directory.find(id); meanwhile && !meanwhile->is_mirror()) {
      return use(vouch_for(*meanwhile));
    }
    if (stored) {
      const auto taken = take_in(*std::move(stored));
      // Nobody inherits a sleeping match. Its mirror claims it on catching up.
      const bool is_orphan = taken && (*taken)->is_mirror() && (*taken)->match.is_slow() &&
                             !cluster_->membership.has((*taken)->owner());
      return is_orphan ? with_live_table(id, use) : use(taken);
    }
    note_failed_load(id, stored.error());
    use(stored.error().code == failure::damaged ? record_is_damaged() : stored.error());
  });
}

void Matches::with_code(const std::string& code, const Callback<Table*>& use) {
  if (Table* table = cluster_ ? nullptr : node_.directory.find_by_code(code)) return use(table);
  node_.store.find_code(code, [this, use](const Result<MatchId>& id) {
    id ? with_live_table(*id, use) : use(id.error());
  });
}

// In a cluster, with its owner.
void Matches::load(MatchId id, Callback<StoredMatch> done) {
  if (!cluster_) return node_.store.load_match(id, std::move(done));
  cluster_->loads.add([this, id, done = std::move(done)](const auto& finished) {
    cluster_->store.follow_match(id, 0, {}, [done, finished](Result<StoredMatch> stored) {
      done(std::move(stored));
      finished();
    });
  });
}

// An owner in doubt may be behind another node that has taken over.
Result<Table*> Matches::vouch_for(Table& table) const {
  const bool in_doubt = table.ownership.in_doubt || !node_.may_write();
  if (cluster_ && !table.is_mirror() && in_doubt) return node_is_cut_off();
  return &table;
}

// Makes a table or a mirror of a stored match, or brings the one that there is up to date.
Result<Table*> Matches::take_in(StoredMatch stored) {
  if (Table* table = node_.directory.find(stored.id)) {
    if (table->is_mirror() || table->ownership.in_doubt) bring_up_to_date(*table, stored);
    return table;
  }
  const auto installed = install(std::move(stored));
  if (!installed) return installed;
  Table& table = **installed;
  if (table.is_mirror()) {
    if (!table.match.is_over()) seat_players(table);
  } else if (is_newly_paired(table)) {
    for (const Seat seat : table.match.all_seats()) expect_player(table, seat);
    seat_players(table);
  } else {
    referee_.interrupt(table);  // it has been out of our hands, so its time stood still
    if (!cluster_ && table.match.terms->tournament && !table.match.is_over()) seat_players(table);
  }
  return installed;
}

// By the owner of a pool or a tournament, who has given it to this node.
bool Matches::is_newly_paired(const Table& table) const {
  const Match& match = table.match;
  const Seq seated = 1 + std::ssize(match.seats);
  const bool is_untouched = match.terms->tournament
                                ? match.phase == Phase::countdown && match.seq == seated + 1
                                : cluster_ && match.terms->listed &&
                                      match.phase == Phase::ready_check && match.seq == seated;
  return is_untouched && table.ownership.epoch == first_epoch &&
         node_.now() - match.created_at < node_.settings.cluster.lapse();
}

// The table waits for the store to say what was written, and whose it is. Another node that has
// taken over is no reason to give the store time.
void Matches::doubt(Table& table, std::string_view cause) {
  table.ownership.in_doubt = true;
  reload(table.match.id, cluster_ && cause == failure::stale ? 0ms : 1s);
}

// Tries until the store says what became of a failed write.
void Matches::reload(MatchId id, Millis wait, std::function<void(const Table&)> then) {
  const auto loaded = [this, id, then = std::move(then)](Result<StoredMatch> stored) {
    if (stored) {
      const auto table = take_in(*std::move(stored));
      if (table && (*table)->match.is_slow()) refresh_players(**table);
      if (table && then) then(**table);
    } else if (stored.error().code == failure::storage ||
               stored.error().code == failure::unknown) {
      reload(id, 1s, then);
    } else {
      note_failed_load(id, stored.error());
    }
  };
  node_.alarms.set(node_.now() + wait, [this, id, loaded] { load(id, loaded); });
}

// A write whose outcome was unknown brought no receipt, but may have changed their lists.
void Matches::refresh_players(const Table& table) const {
  for (const auto& player : table.players) {
    if (player) node_.refresh(player->id(), {});
  }
}

// For a mirror, or a table in doubt. Either may turn into the other.
void Matches::bring_up_to_date(Table& table, const StoredMatch& stored, const Callback<>& done) {
  const bool changed_hands = table.ownership.update(node_.id(), stored.owner, stored.epoch);
  if (changed_hands) table.mirror_links.clear();

  table.plan = stored.plan;
  Events missed;
  if (std::ssize(stored.events) > table.match.seq) {
    missed.assign(stored.events.begin() + table.match.seq, stored.events.end());
    table.scoring = stored.scoring;
  }
  if (std::ssize(stored.events) >= table.match.seq) adopt_players(table, stored);
  // A seat that changed hands among the missed events is empty for a moment.
  const auto seated_in_the_end = table.players;
  publish(table, missed, done);
  for (const Seat seat : table.match.all_seats()) {
    if (table.match.state_of(seat).seated) {
      table.players[index_of(seat)] = seated_in_the_end[index_of(seat)];
    }
  }

  table.ownership.in_doubt = false;
  if (table.is_mirror()) {
    if (changed_hands) mirrors_->report(table);
    return;
  }
  for (const Backing& backing : table.match.backings) {
    if (!node_.roster.find(backing.backer)) continue;
    node_.store.load_player_state(backing.backer, [this](Result<PlayerState> state) {
      if (state) node_.roster.update(state->profile);
    });
  }
  referee_.interrupt(table);
}

}  // namespace crownhead::service
