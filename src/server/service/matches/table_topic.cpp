// A table as a topic: what each kind of viewer is sent of its match.

#include <algorithm>

#include "server/service/node.hpp"

namespace crownhead::service {
namespace {

// Catching up by `since` replays the match on the game thread. Past these, a snapshot is cheaper.
// A move's message takes a tenth of the time of any other's.
constexpr match::Seq longest_replay = 4000;
constexpr std::ptrdiff_t most_missed_events = 1000;
constexpr std::ptrdiff_t most_missed_besides_moves = 100;

bool is_quick_to_catch_up(const match::Events& events, match::Seq since) {
  const auto missed = std::span(events).subspan(since);
  if (std::ssize(events) > longest_replay || std::ssize(missed) > most_missed_events) return false;
  const auto moves = std::ranges::count_if(missed, &match::Event::as<match::Moved>);
  return std::ssize(missed) - moves <= most_missed_besides_moves;
}

// `then` is the table's match, or a replay of its start.
protocol::MatchView view_of(const Node& node, const Table& table, const match::Match& then,
                            ViewerKind kind) {
  protocol::MatchView view{.match = then,
                           .scoring = table.scoring,
                           .policy = node.settings.rating,
                           .outages = node.outages};
  for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
    const auto& player = table.players[seat];
    if (player) view.occupants[seat] = {&player->profile, table.is_online(seat_at(seat))};
  }
  if (kind != public_viewer) view.viewer = seat_at(kind - 1);
  return view;
}

}  // namespace

ViewerKind Table::kind_of(const Socket& socket) const {
  return kind_of_viewer(seat_of(socket.player.get()));
}

std::vector<Message> Table::versions_of(const Node& node, const match::Event& event) const {
  std::vector<Message> versions(match.game->is_dealt() ? 1 + match.seats.size() : 1);
  for (ViewerKind kind = 0; kind < versions.size(); ++kind) {
    versions[kind] = message_of(protocol::event_push(view_of(node, *this, match, kind), event));
  }
  return versions;
}

json::object Table::snapshot(const Node& node, ViewerKind kind) const {
  return protocol::snapshot(view_of(node, *this, match, kind), watchers(), node.now());
}

std::optional<std::vector<Message>> Table::events_after(const Node& node, match::Seq since,
                                                        ViewerKind kind,
                                                        std::ptrdiff_t most_bytes) const {
  std::vector<Message> missed;
  if (since == match.seq) return missed;
  if (!is_quick_to_catch_up(events, since)) return std::nullopt;
  match::Match then = *match::create(match.id, events.front(), node.games);
  for (const match::Event& event : events) {
    if (&event != &events.front()) match::apply(then, event);
    if (then.seq <= since) continue;
    missed.push_back(message_of(protocol::event_push(view_of(node, *this, then, kind), event)));
    most_bytes -= std::ssize(*missed.back());
    if (most_bytes < 0) return std::nullopt;
  }
  return missed;
}

std::vector<Table*> tables_followed_by(const Socket& socket) {
  std::vector<Table*> tables;
  for (Topic* topic : socket.follows) {
    if (auto* table = dynamic_cast<Table*>(topic)) tables.push_back(table);
  }
  return tables;
}

}  // namespace crownhead::service
