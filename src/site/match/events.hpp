// Everything that can happen in a match. A match is its list of these.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/ids.hpp"
#include "site/match/reason.hpp"
#include "site/match/terms.hpp"

namespace crownhead::match {

struct Created {
  std::shared_ptr<const Terms> terms;  // apart, to keep every other event small
};

struct Seated {
  Seat seat{};
  PlayerId player{};
  double rating = 0;
  bool provisional = false;
};

// Someone gives up their seat at a table that is still filling.
struct Unseated {
  Seat seat{};
};

struct Readied {
  Seat seat{};
};

// The stakes go into escrow with this event.
struct CountdownStarted {};

// A slow match has no countdown, so there they go with this one.
struct PlayStarted {};

struct Moved {
  Seat seat{};
  std::string move;
  Charge charge;
};

struct Left {
  Seat seat{};
};

struct Returned {
  Seat seat{};
};

// The server was away. Time stands still until Resumed.
struct Paused {
  Millis ran{};  // after the event before this one, until the server went
};

struct Resumed {};

struct DrawOffered {
  Seat seat{};
};

struct DrawDeclined {
  Seat seat{};
};

struct TakeBackAsked {
  Seat seat{};
};

struct TakeBackDeclined {
  Seat seat{};
};

struct TookBack {
  Seat seat{};  // who agreed
  int ply = 0;  // the number of moves that stand
};

struct Backed {
  PlayerId backer{};
  Seat seat{};
  Coins coins;
  std::string key;
};

// A player is out, and at least two go on.
struct Withdrew {
  Seat seat{};
  Reason reason{};
};

struct Finished {
  std::optional<Seat> winner;
  Reason reason{};
};

struct Cancelled {
  std::optional<Seat> by;
  Reason reason{};
};

struct RematchAsked {
  Seat seat{};
};

struct RematchDeclined {
  Seat seat{};
};

struct RematchStarted {
  MatchId match;
};

using Happening = std::variant<Created, Seated, Readied, CountdownStarted, PlayStarted, Moved,
                               Left, Returned, Paused, Resumed, DrawOffered, DrawDeclined, Backed,
                               Finished, Cancelled, RematchAsked, RematchDeclined, RematchStarted,
                               Unseated, Withdrew, TakeBackAsked, TakeBackDeclined, TookBack>;

struct Event {
  Instant at;
  Happening what;

  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
};

using Events = std::vector<Event>;

}  // namespace crownhead::match
