// One tab of a player who does everything that the API allows, at random, on a bad connection. It
// tells the witness what it is told, and objects to whatever breaks the protocol's promises.
#pragma once

#include <set>

#include "tests/server/simulation/campaign/view.hpp"
#include "tests/server/simulation/campaign/witness.hpp"
#include "tests/server/simulation/world/line.hpp"
#include "tests/server/simulation/world/world.hpp"

namespace crownhead::simulation {

class Bot {
 public:
  enum class Mood {
    restless,    // starts matches, and mistreats its connection
    going_home,  // only brings its match to an end
    gone,        // for good, and without a word
  };

  Bot(World& world, Witness& witness, store::SignedIn player);

  void start() { think(); }
  void set_mood(Mood mood);

  // At the end of a calm spell: objects if a view is not the stored match, or an answer is owed.
  void check_views();

 private:
  struct Sent {
    json::object command;
    match::Seq newest_then = 0;  // of its match, as any client had been told
  };

  // In bot.cpp
  void think();
  void dial();
  void mistreat_the_line();
  void play(MatchId id, const View& view);
  void look_for_something_to_do();
  void spectate();
  void tell(json::object command);
  void tell(std::string_view type, MatchId match, json::object more = {});

  // In bot_slow.cpp
  void tend_slow_games();
  void hear_slow_games(const json::object& push);

  // In bot_hearing.cpp
  void hear(const json::object& message);
  void note_cards(const json::object& fields);
  void hear_answer(const json::object& answer);
  void hear_watch(const Sent& sent, const json::object& answer);
  void hear_event(const json::object& event);
  void want(MatchId id) { unwatched_.insert(id); }
  void object(const std::string& fault, const json::object& message);

  World& world_;
  Timeline& timeline_ = world_.timeline;
  Witness& witness_;
  store::SignedIn player_;
  Mood mood_ = Mood::restless;
  Millis slowest_line_;

  std::shared_ptr<Line> line_;
  bool welcomed_ = false;
  bool seeking_ = false;
  Instant last_heard_;
  Instant away_until_;
  int commands_ = 0;
  std::map<int, Sent> unanswered_;
  json::object last_command_;
  std::map<MatchId, match::Seq> next_event_;  // that this line must bring
  std::map<MatchId, View> views_;
  std::set<MatchId> unwatched_;
  std::vector<MatchId> slow_;
};

}  // namespace crownhead::simulation
