// Everything that can happen in a tournament. A tournament is its list of these.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "site/match/decide.hpp"
#include "site/tournament/score.hpp"
#include "site/tournament/terms.hpp"

namespace crownhead::tournament {

// An entrant's place in the order of entering. It stays when a guest becomes an account.
using pairing::Number;

// A board's place among all the tournament's boards.
using BoardNumber = std::size_t;

enum class Ending { played_out, time_up, organiser, too_few, no_pairing, lapsed };

inline constexpr auto ending_names = std::to_array<std::string_view>(
    {"played_out", "time_up", "organiser", "too_few", "no_pairing", "lapsed"});

struct Created {
  std::shared_ptr<const Terms> terms;
};

struct Entered {
  match::Entrant who;
};

// Before the start this takes the player off the list, and afterwards out of the pairings.
struct Withdrew {
  Number entrant = 0;
};

struct Returned {
  Number entrant = 0;
};

// For good.
struct Removed {
  Number entrant = 0;
};

struct ByeAsked {
  Number entrant = 0;
  int round = 0;
  bool is_wanted = true;
};

struct Started {};
struct Held {};
struct Released {};

// The next round starts now.
struct Hurried {};

// A whole round, or one pass of an arena. Each pair gets a board for each leg.
struct Paired {
  int round = 0;
  std::vector<pairing::Pair> pairs;
  std::optional<Number> bye;  // for a full point
  std::vector<Number> half_byes;
};

// The match is made in the same transaction.
struct Opened {
  BoardNumber board = 0;
  MatchId match;
};

struct Scored {
  BoardNumber board = 0;
  Score score{};
};

struct Corrected {
  BoardNumber board = 0;
  Score score{};
};

// Nobody is paired any more, and the games in play are the last.
struct Closed {
  Ending ending{};
};

// The prizes are paid with this event.
struct Finished {};

struct Cancelled {
  Ending ending{};
};

using Happening =
    std::variant<Created, Entered, Withdrew, Returned, Removed, ByeAsked, Started, Held, Released,
                 Hurried, Paired, Opened, Scored, Corrected, Closed, Finished, Cancelled>;

struct Event {
  Instant at;
  Happening what;

  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
};

using Events = std::vector<Event>;

}  // namespace crownhead::tournament
