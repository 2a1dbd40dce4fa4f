// The way of a command through a table that this node owns: decide, commit, answer. One write is
// in flight for each table, and nothing is shown before it is durable.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "server/service/node.hpp"
#include "server/service/slow_requests.hpp"

namespace crownhead::service {

class Matches;

// A match that is being written for the first time, and holds its players meanwhile.
struct Opening {
  Append append;
  std::vector<std::shared_ptr<Player>> players;
};

class Referee {
 public:
  Referee(Node& node, Matches& matches) : node_(node), matches_(matches) {}

  void submit(Table& table, Job job);

  // Stops the clocks from the last event on, until the players are there.
  void interrupt(Table& table, Callback<> done = {});

  // Sees to it that the stall costs this table's players no time. It writes nothing at once.
  void excuse(Table& table, Stall stall);

  // Looks at the table's timers by then, and puts it away if it is closed or can sleep.
  void set_alarm(Table& table, Instant look);

 private:
  // Commands, in referee.cpp
  void work(Table& table);
  bool is_too_early_to_tell(const Table& table, const match::Event& due) const;
  void carry_out(Table& table, Job job);
  void write(Table& table, Append append, Job job, std::optional<Opening> rematch);
  void refused_by_store(Table& table, Job job, const Error& error);
  void alarm_rang(MatchId id);

  // Stopping the clocks, in referee_pausing.cpp
  void pause(Table& table, match::Interruption interruption, Callback<> done);
  void look_at_stalled_tables();
  void pause_for_stall(Table& table, Callback<> done = {});
  void note_write_asked();
  void note_write_answered();
  bool is_kept_out_by_store(const Table& table) const;

  Node& node_;
  Matches& matches_;
  std::vector<MatchId> stalled_;
  SlowRequests pauses_;
  std::size_t writes_under_way_ = 0;
  Instant store_awaited_since_;
};

}  // namespace crownhead::service
