// A match that is in memory, with its players, its audience and the commands that wait their turn.
#pragma once

#include <array>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "server/service/ownership.hpp"
#include "server/service/roster.hpp"
#include "server/service/topic.hpp"

namespace crownhead::service {

// Who is connected to a match through one node, or through several.
struct Connected {
  std::array<std::optional<Millis>, game::most_seats> round_trips;  // by seat
  std::size_t watchers = 0;

  bool has(Seat seat) const { return round_trips[index_of(seat)].has_value(); }
  void add(const Connected& more);
};

// Those on another node. That of `no_node` is of players who are expected to turn up.
struct MirrorLink {
  NodeId node = no_node;
  Connected connected;
  Instant heard;
};

struct Job {
  Instant stamp;
  std::optional<match::Command> command;  // none just to look at the timers
  Callback<> done;                        // may be empty
  std::optional<PlayerId> player;         // the seat may change hands while the job waits

  void finish(Result<> result) const {
    if (done) done(std::move(result));
  }
};

// After the public, each seat is a kind of viewer.
constexpr ViewerKind kind_of_viewer(game::Viewer seat) {
  return seat ? index_of(*seat) + 1 : public_viewer;
}

struct Table final : Topic {
  match::Match match;
  match::Events events;
  Ownership ownership;
  std::vector<std::shared_ptr<Player>> players;  // by seat
  Scoring scoring;
  match::PlanLines plan;  // up to date only at the owner

  std::list<Job> jobs;
  bool writing = false;
  std::optional<Instant> alarm;
  Millis server_delay{};                 // in this turn
  std::optional<Instant> stalled_since;  // then it is paused before anything else happens
  std::array<int, game::most_seats> departures{};

  std::vector<MirrorLink> mirror_links;  // a mirror has one, for all other nodes together
  int idle_looks = 0;

  bool is_mirror() const { return ownership.other_node.has_value(); }
  NodeId owner() const { return *ownership.other_node; }  // of a mirror
  bool can_write() const { return !is_mirror() && !ownership.in_doubt && !writing; }

  // At a slow match a player counts as connected only while they follow it.
  bool is_here(const Player* player) const;
  Connected connected_here() const;
  Connected connected_except(std::optional<NodeId> left_out) const;
  bool is_online(Seat seat) const;
  std::size_t watchers() const;

  // Whoever sits there is free to play elsewhere.
  void release(Seat seat) const;

  std::optional<Seat> seat_of(const Player* player) const;
  std::optional<PlayerId> player_behind(const match::Command& command) const;
  match::Delay delay_of(Seat seat) const;

  // Of the event that has just been applied, as Audience::send takes them.
  std::vector<Message> versions_of(const Node& node, const match::Event& event) const;

  ViewerKind kind_of(const Socket& socket) const override;
  match::Seq seq() const override { return match.seq; }
  std::optional<protocol::Pulse> pulse() const override {
    return protocol::Pulse{match.id, match.seq, watchers()};
  }
  json::object snapshot(const Node& node, ViewerKind kind) const override;
  std::optional<std::vector<Message>> events_after(const Node& node, match::Seq since,
                                                   ViewerKind kind,
                                                   std::ptrdiff_t most_bytes) const override;
};

std::vector<Table*> tables_followed_by(const Socket& socket);

}  // namespace crownhead::service
