// The commands that arrive on a socket, read from JSON.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "lobby/offer.hpp"
#include "match/decide.hpp"
#include "protocol/json.hpp"

namespace crownhead::protocol {

struct Seek {
  lobby::Pool pool;
};

struct Unseek {};

struct Challenge {
  lobby::Pool terms;
  std::optional<Seat> seat;
  std::string position;
  std::size_t seats = 2;
};

struct Join {
  std::string code;
};

struct Watch {
  MatchId match;
  std::optional<match::Seq> since;
  bool preview = false;
};

struct Unwatch {
  MatchId match;
};

// Anything that a player does in their match. The service fills in the seat.
struct Play {
  MatchId match;
  match::Command command;
};

struct Back {
  MatchId match;
  match::Back backing;
};

using Command = std::variant<Seek, Unseek, Challenge, Join, Watch, Unwatch, Play, Back>;

struct Frame {
  json::value id;  // null if none could be read
  Result<Command> command;
};

Frame read_frame(std::string_view text);

Error unknown_match();

}  // namespace crownhead::protocol
