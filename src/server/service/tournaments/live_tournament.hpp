// A tournament that is in memory, with its audience and the commands that wait their turn.
#pragma once

#include <deque>
#include <set>

#include "server/service/topic.hpp"
#include "server/service/tournaments/writes.hpp"
#include "site/tournament/decide.hpp"

namespace crownhead::service {

// Its pages are large and differ by reader, so its audience is told only that it has changed.
struct LiveTournament final : Topic {
  struct Order {
    tournament::Command command;
    Callback<> done;
  };

  TournamentId id;
  SharedTournament state;  // null until it is loaded
  bool is_owner = false;
  bool is_in_doubt = false;  // after a write whose outcome is unknown

  std::deque<Order> orders;
  std::vector<Callback<LiveTournament*>> readers;
  bool wants_look = false;
  bool looked_last = false;  // looks and orders take turns
  bool is_busy = false;      // with the store

  Instant used_at;
  Instant announced_at;
  match::Seq announced = 0;
  std::set<MatchId> asked_to_leave;

  // Tells the audience of any change: less often the larger it is, since each reads it again.
  void announce(Instant now);

  match::Seq seq() const override { return state->seq; }
  std::optional<protocol::Pulse> pulse() const override { return std::nullopt; }
  ViewerKind kind_of(const Socket& /*socket*/) const override { return public_viewer; }
  json::object snapshot(const Node& node, ViewerKind kind) const override;
  std::optional<std::vector<Message>> events_after(const Node& /*node*/, match::Seq /*since*/,
                                                   ViewerKind /*kind*/,
                                                   std::ptrdiff_t /*most_bytes*/) const override {
    return std::nullopt;
  }
};

}  // namespace crownhead::service
