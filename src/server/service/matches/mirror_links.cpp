#include "server/service/matches/mirror_links.hpp"

#include <algorithm>

#include "site/match/refusals.hpp"
#include "site/match/timers.hpp"

namespace crownhead::service {
namespace {

bool seats_anyone(const Table& table, const Connected& connected) {
  return std::ranges::any_of(table.match.all_seats(), [&](Seat seat) {
    return connected.has(seat) && table.match.state_of(seat).takes_part();
  });
}

bool misses_anyone(const match::Match& match) {
  return std::ranges::any_of(
      match.seats, [](const match::SeatState& one) { return one.takes_part() && !one.connected; });
}

CommandResult result_of(std::int64_t number, match::Seq seq, const Result<>& result) {
  if (result) return {number, seq};
  const auto& [code, message, params] = result.error();
  return {number, seq, std::string(code), message, params};
}

// The command comes from a mirror, which may be behind.
bool fits_the_seat(const Table& table, const ForwardedCommand& forwarded) {
  const auto seat = match::giver_of(forwarded.command);
  if (seat && index_of(*seat) >= table.match.seats.size()) return false;
  return table.player_behind(forwarded.command) == forwarded.player;
}

}  // namespace

void MirrorLinks::announce(const Table& table, const match::Events& events) {
  if (table.mirror_links.empty()) return;
  const match::Seq after = table.match.seq - std::ssize(events);
  const std::string line = write_message(NewEvents{table.match.id, after, events});
  for (const MirrorLink& link : table.mirror_links) {
    if (link.node != no_node) messenger_.send_line(link.node, line);
  }
}

void MirrorLinks::note_arrival(Table& table, Seat seat) {
  for (MirrorLink& link : table.mirror_links) {
    if (link.node == no_node) link.connected.round_trips[index_of(seat)].reset();
  }
  for (const MirrorLink& link : table.mirror_links) {
    if (link.connected.has(seat) &&
        messenger_.silence_of(link.node) > interval::suspicious_silence) {
      return lose(table, link.node);
    }
  }
}

bool MirrorLinks::players_heard_since(const Table& table, Instant time) const {
  return std::ranges::all_of(table.mirror_links, [&](const MirrorLink& link) {
    return link.node == no_node || !seats_anyone(table, link.connected) ||
           messenger_.silence_of(link.node) <= node_.now() - time;
  });
}

// Stops the clocks if a player was connected through that node.
void MirrorLinks::lose(Table& table, NodeId node) {
  const auto link = std::ranges::find(table.mirror_links, node, &MirrorLink::node);
  if (link == table.mirror_links.end()) return;
  const bool players_lost = seats_anyone(table, link->connected);
  table.mirror_links.erase(link);
  if (players_lost) matches_.referee().interrupt(table);
}

void MirrorLinks::node_lost(NodeId node) {
  for (Table* table : node_.directory.tables()) {
    if (!table->is_mirror()) lose(*table, node);
  }
}

void MirrorLinks::node_stalled(NodeId node, Stall gap) {
  for (Table* table : node_.directory.tables()) {
    const auto link = std::ranges::find(table->mirror_links, node, &MirrorLink::node);
    if (link != table->mirror_links.end() && seats_anyone(*table, link->connected)) {
      matches_.referee().excuse(*table, gap);
    }
  }
}

// A write that is under way will be refused, if the match has changed hands.
void MirrorLinks::expelled() {
  for (Table* table : node_.directory.tables()) {
    if (table->can_write()) matches_.doubt(*table, failure::stale);
  }
}

// Whether this node stood still or the store was away, nobody could move.
void MirrorLinks::lease_regained() {
  for (Table* table : node_.directory.tables()) {
    if (!table->is_mirror()) matches_.referee().interrupt(*table);
  }
}

void MirrorLinks::round_answered(const RoundAnswer& answer) {
  unloaded_.insert(answer.inherited_matches.begin(), answer.inherited_matches.end());
  for (const MatchId id : std::exchange(unloaded_, {})) inherit(id);
}

void MirrorLinks::inherit(MatchId id) {
  matches_.load(id, [this, id](Result<StoredMatch> stored) {
    if (!stored) {
      if (stored.error().code != failure::damaged) unloaded_.insert(id);
      return matches_.note_failed_load(id, stored.error());
    }
    // The last owner may have died with mail about them, such as a ban.
    for (const auto& player : stored->players) {
      if (player && stored->epoch != first_epoch) cluster_.refresh_after_round(player->id);
    }
    static_cast<void>(matches_.take_in(*std::move(stored)));  // it deals with any damage
  });
}

void MirrorLinks::tick() {
  static_assert(Directory::shares * interval::tick == interval::between_looks);
  for (Table* table : node_.directory.share(++ticks_)) {
    if (!table->is_mirror()) look_after(*table);
  }
}

// Now and then: forgets mirrors that have stopped reporting.
void MirrorLinks::look_after(Table& table) {
  const Instant now = node_.now();
  const Connected before = table.connected_except(std::nullopt);
  std::erase_if(table.mirror_links, [&](const MirrorLink& link) {
    return now - link.heard > (link.node == no_node ? 1 : 3) * interval::between_looks;
  });
  note_changes(table, before);

  // Whoever is missing may be waiting on a node that we can't hear.
  const match::Match& match = table.match;
  if (match.is_over() || match.phase == match::Phase::waiting || !misses_anyone(match)) return;
  const bool stays_paused =
      match.pause && match::next_timer(match, {})->deadline > now + 2 * interval::between_looks;
  if (!stays_paused && anyone_is_unheard()) matches_.referee().interrupt(table);
}

bool MirrorLinks::anyone_is_unheard() const {
  return std::ranges::any_of(cluster_.membership.others(),
                             [&](NodeId node) { return messenger_.is_silent(node); });
}

void MirrorLinks::with_own_table(MatchId id, const std::function<void(Table*)>& use) {
  if (Table* table = node_.directory.find(id); table && !table->is_mirror()) return use(table);
  matches_.with_live_table(id, [use](const Result<Table*>& table) {
    use(table && !(*table)->is_mirror() ? *table : nullptr);
  });
}

void MirrorLinks::receive(NodeId from, const NodeMessage& message) {
  if (const auto* report = std::get_if<MirrorReport>(&message)) receive(from, *report);
  if (const auto* command = std::get_if<ForwardedCommand>(&message)) receive(from, *command);
}

void MirrorLinks::receive(NodeId from, const MirrorReport& report) {
  with_own_table(report.match, [this, from, report](Table* table) {
    if (table) return admit(*table, from, report);
    if (!report.last) messenger_.send(from, NotOwner{report.match});
  });
}

void MirrorLinks::admit(Table& table, NodeId from, const MirrorReport& report) {
  const Connected before = table.connected_except(std::nullopt);
  const auto known = std::ranges::find(table.mirror_links, from, &MirrorLink::node);
  const Connected there_before =
      known == table.mirror_links.end() ? Connected{} : known->connected;
  if (known != table.mirror_links.end()) table.mirror_links.erase(known);
  for (const Seat seat : table.match.all_seats()) {
    if (report.connected.has(seat) && !there_before.has(seat)) note_arrival(table, seat);
  }
  if (!report.last) {
    table.mirror_links.push_back({from, report.connected, node_.now()});
    messenger_.send(from,
                    OwnerReport{report.match, table.match.seq, table.connected_except(from)});
  }
  note_changes(table, before);
}

// Also mends a seat whose change was refused while the store was away.
void MirrorLinks::note_changes(Table& table, const Connected& before) {
  if (table.match.is_slow()) return;
  const Connected now = table.connected_except(std::nullopt);
  for (const Seat seat : table.match.all_seats()) {
    const match::SeatState& state = table.match.state_of(seat);
    const bool differs = now.has(seat) != before.has(seat) || now.has(seat) != state.connected;
    if (differs && state.takes_part() && !table.match.is_over())
      matches_.note_presence(table, seat);
  }
}

void MirrorLinks::receive(NodeId from, const ForwardedCommand& forwarded) {
  const auto* join = std::get_if<match::Join>(&forwarded.command);
  if (!join) return carry_out(from, forwarded, nullptr);
  const auto loaded = [this, from, forwarded](const Result<PlayerState>& state) {
    if (!state) return messenger_.send(from, result_of(forwarded.number, 0, state.error()));
    carry_out(from, forwarded, node_.roster.enter(state->profile));
  };
  node_.store.load_player_state(join->entrant.player, loaded);
}

// `newcomer` is held until they are seated.
void MirrorLinks::carry_out(NodeId from, const ForwardedCommand& forwarded,
                            const std::shared_ptr<Player>& newcomer) {
  with_own_table(forwarded.match, [this, from, forwarded, newcomer](Table* table) {
    const auto answer = [this, from, table, number = forwarded.number,
                         newcomer](const Result<>& result) {
      messenger_.send(from, result_of(number, table ? table->match.seq : 0, result));
    };
    if (!table) {
      answer(node_is_cut_off());
      return messenger_.send(from, NotOwner{forwarded.match});
    }
    if (!fits_the_seat(*table, forwarded))
      return answer(match::error_of(match::refusal::withdrawn));
    matches_.submit(*table, forwarded.command, node_.now(), answer);
  });
}

}  // namespace crownhead::service
