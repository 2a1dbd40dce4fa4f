// The way in to any tournament. Any node writes a command, after catching up with the store, and
// the store refuses a write that is behind. What is due by itself is done by the owner alone.
#pragma once

#include <map>
#include <memory>

#include "server/service/pools.hpp"
#include "server/service/slow_requests.hpp"
#include "server/service/tournaments/live_tournament.hpp"

namespace crownhead::service {

class Tournaments {
 public:
  // One that has nothing to do for this long leaves memory, and a sweep brings it back in time.
  static constexpr Millis foresight = 15s;

  Tournaments(Node& node, Matches& matches, Pools& pools)
      : node_(node), matches_(matches), pools_(pools) {}

  // With all that has been acknowledged on any node. It may be gone after `use` returns. Fails
  // with "unknown_tournament" or "damaged", or as the store does.
  void with(TournamentId id, Callback<LiveTournament*> use);

  // Null unless it is in memory.
  LiveTournament* find(TournamentId id) const;

  void submit(TournamentId id, const tournament::Command& command, Callback<> done);

  // It may have something due.
  void attend(TournamentId id);

 private:
  LiveTournament& keep(TournamentId id);
  void tick();
  bool can_write() const { return node_.may_write() && !node_.draining_since; }

  // Each step is one read and at most one write, and ends with `rest`.
  void step(LiveTournament& live);
  void give_up(LiveTournament& live, const Error& error);
  void carry_out(LiveTournament& live);
  void look(LiveTournament& live, TournamentNews news);
  void write(LiveTournament& live, TournamentWrite write, const Callback<>& done);
  void rest(LiveTournament& live);

  void add_openings(TournamentWrite& write, const TournamentNews& news) const;
  void end_invitations(LiveTournament& live, const tournament::Findings& findings);
  void void_matches(const tournament::Tournament& state);
  void adopt(LiveTournament& live, SharedTournament state);

  Node& node_;
  Matches& matches_;
  Pools& pools_;
  std::map<TournamentId, std::unique_ptr<LiveTournament>> live_;
  SlowRequests voidings_;
  bool is_ticking_ = false;
};

}  // namespace crownhead::service
