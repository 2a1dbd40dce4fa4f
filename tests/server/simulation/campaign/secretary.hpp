// Runs two tournaments among a run's players, with random commands given at random nodes.
#pragma once

#include "tests/server/simulation/campaign/witness.hpp"
#include "tests/server/simulation/world/world.hpp"

namespace crownhead::simulation {

class Secretary {
 public:
  Secretary(World& world, Witness& witness);

  // From now on it only brings them to an end.
  void go_home() { is_going_home_ = true; }

  // Objects unless all that was acknowledged or shown is stored, and each tournament is over.
  void check_the_end();

 private:
  struct Event {
    TournamentId id;
    std::vector<PlayerId> candidates;
    std::vector<PlayerId> acknowledged;  // as entrants
    service::SharedTournament newest;    // that any node has shown
  };

  void make(bool has_a_fee);
  void think();
  void read(Event& event, service::Service& service);
  tournament::Command next_command(const Event& event);

  World& world_;
  Timeline& timeline_ = world_.timeline;
  Witness& witness_;
  std::deque<Event> events_;
  bool is_going_home_ = false;
};

}  // namespace crownhead::simulation
