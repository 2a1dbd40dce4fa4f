// The way in to any match, whoever owns it. Opens and loads tables, shows their events, and gives
// each command to the referee, or to the node that owns the match.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "server/service/matches/referee.hpp"

namespace crownhead::service {

class Cluster;
class MirrorLinks;
class Mirrors;

class Matches {
 public:
  // A lone server has no cluster.
  Matches(Node& node, Cluster* cluster);
  ~Matches();

  // Takes up the real-time matches that were live when a lone server last ran.
  void recover(const Callback<>& done);

  // Writes a new match, whose players are free, and seats them after `done`.
  void open(MatchId id, const match::Events& opening, const Callback<>& done);

  // Seats the players of a new match that was written without `open`, and then calls `seated`. It
  // is tried until it works.
  void take_up(MatchId id, std::function<void(const Table&)> seated) {
    reload(id, 0ms, std::move(seated));
  }

  // From memory, or else from the store, with all that has been acknowledged on any node. The
  // table may be gone after `use` returns.
  void with_table(MatchId id, Callback<Table*> use);

  // The same for a match that was live a moment ago, without the wait among readers of past ones.
  void with_live_table(MatchId id, Callback<Table*> use);

  // The same for the live match with this join code. Fails with "unknown_code".
  void with_code(const std::string& code, const Callback<Table*>& use);

  // `done` runs before anyone is sent the command's events.
  void submit(Table& table, match::Command command, Instant stamp, Callback<> done = {});

  // Brings the match in step with who is connected, after a player's sockets have changed.
  void note_presence(Table& table, Seat seat, Callback<> done = {});

  // The same for a new socket of the player's.
  void note_arrival(Table& table, Seat seat, Callback<> done);

  // Has a player's socket follow their match from now on, and tells it so.
  void show_to(Table& table, Socket& socket);

  Referee& referee() { return referee_; }

 private:
  friend class Referee;
  friend class MirrorLinks;
  friend class Mirrors;

  // Applies events that are in the store, calls `done`, and sends them to all who follow.
  void publish(Table& table, const match::Events& events, const Callback<>& done);
  void take_effect(Table& table, const match::Event& event);

  // Whether every node with one of its players has been heard since then.
  bool players_heard_since(const Table& table, Instant time) const;

  // The start of a table, in matches_seating.cpp
  Opening prepare(MatchId id, const match::Events& events) const;
  Result<Opening> prepare_rematch(const Table& table, MatchId id, Instant now) const;
  void opened(const Opening& opening, const std::optional<Scoring>& scoring);
  void not_opened(const Opening& opening, const Error& error);
  Result<Table*> install(StoredMatch stored);
  Table& install_closed(ClosedMatch closed);
  void adopt_players(Table& table, const StoredMatch& stored);
  void seat_players(Table& table);
  void expect_player(Table& table, Seat seat) const;

  // From the store, in matches_loading.cpp
  void load(MatchId id, Callback<StoredMatch> done);
  void serve_readers(MatchId id, Result<std::optional<ClosedMatch>> loaded);
  Result<Table*> vouch_for(Table& table) const;
  Result<Table*> take_in(StoredMatch stored);
  bool is_newly_paired(const Table& table) const;
  void doubt(Table& table, std::string_view cause);
  void reload(MatchId id, Millis wait, std::function<void(const Table&)> then = {});
  void refresh_players(const Table& table) const;
  void bring_up_to_date(Table& table, const StoredMatch& stored, const Callback<>& done = {});

  // Damaged matches, in matches_damage.cpp
  void note_failed_load(MatchId id, const Error& cause);
  void annul(MatchId id);
  void close_damaged_table(MatchId id, std::optional<Instant> annulled_at);

  Node& node_;
  Referee referee_{node_, *this};
  Cluster* cluster_;  // null on a lone server, as are the next two
  std::unique_ptr<Mirrors> mirrors_;
  std::unique_ptr<MirrorLinks> links_;
  std::map<MatchId, std::vector<Callback<Table*>>> readers_;  // who share one load
  std::set<MatchId> annulling_;
};

}  // namespace crownhead::service
