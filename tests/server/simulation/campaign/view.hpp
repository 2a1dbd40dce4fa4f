// A match as a client keeps it: a snapshot, and then each event, as the API's manual says.
#pragma once

#include "server/protocol/json.hpp"
#include "site/match/match.hpp"

namespace crownhead::simulation {

struct View {
  View(const json::object& snapshot, PlayerId viewer);

  // The one whose `seq` is next.
  void take(const json::object& event);

  bool is_over() const { return phase == "finished" || phase == "cancelled"; }
  bool is_playing() const { return seat && !withdrawn && !is_over(); }
  bool may(std::string_view action) const;

  PlayerId viewer{};
  std::unique_ptr<game::State> state;
  match::Seq seq = 0;
  std::string phase;
  std::vector<std::string> moves;
  std::optional<Seat> seat;
  bool is_slow = false;
  bool withdrawn = false;
  bool takes_bets = false;
  json::array actions;

 private:
  void replay_from(const json::value& start);
  void play(const std::string& move) const;
  void take_status(const json::object& fields);

  const game::Game* game_;
  json::array seats_;
};

}  // namespace crownhead::simulation
