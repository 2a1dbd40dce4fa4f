// All that the clients of a run were told, to hold against the store at its end.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/protocol/json.hpp"
#include "site/match/decide.hpp"
#include "site/match/match.hpp"

namespace crownhead::simulation {

struct Witness {
  struct Move {
    MatchId match;
    int ply = 0;
    std::string text;
  };

  struct Plan {
    MatchId match;
    int ply = 0;
    match::PlanLines lines;
  };

  struct Bet {
    MatchId match;
    PlayerId backer{};
    std::string key;
  };

  // A snapshot or an event of a game of cards.
  struct Sighting {
    MatchId match;
    PlayerId viewer{};
    json::object fields;
  };

  void saw(MatchId match, match::Seq seq) { newest[match] = std::max(newest[match], seq); }
  void object(std::string fault) { faults.push_back(std::move(fault)); }

  std::vector<Move> acknowledged_moves;
  std::vector<Plan> acknowledged_plans;
  std::vector<Bet> acknowledged_bets;
  std::map<std::pair<MatchId, match::Seq>, std::string> events;  // the kind, and any move
  std::vector<Sighting> sightings;
  std::map<MatchId, match::Seq> newest;
  std::vector<std::string> faults;
  int planned_replies = 0;

  // What players pass on to each other.
  bool plays_cards = false;
  bool plays_slowly = false;
  bool holds_tournaments = false;
  std::vector<std::string> join_codes;
  std::vector<MatchId> matches;
};

}  // namespace crownhead::simulation
