// What players and organisers may ask of a tournament, and what comes of it. Deciding changes
// nothing.
#pragma once

#include "site/tournament/tournament.hpp"

namespace crownhead::tournament {

struct Enter {
  match::Entrant who;
};

struct Withdraw {
  Number entrant = 0;
};

struct Return {
  Number entrant = 0;
};

struct AskBye {
  Number entrant = 0;
  int round = 0;
  bool is_wanted = true;
};

// The rest are the organiser's. `by` is their own number, if they have entered too.

struct Start {};

struct Hold {
  bool is_wanted = true;
};

// It names the round, so that a repeat starts no second one.
struct StartRound {
  int round = 0;
};

struct Remove {
  Number entrant = 0;
  std::optional<Number> by;
};

struct Correct {
  BoardNumber board = 0;
  Score score{};
  std::optional<Number> by;
};

struct Finish {
  std::optional<Number> by;
};

struct Cancel {};

using Command = std::variant<Enter, Withdraw, Return, AskBye, Start, Hold, StartRound, Remove,
                             Correct, Finish, Cancel>;

// No events means that the command is a harmless repeat.
using Decision = Result<Events>;

Decision decide(const Tournament& tournament, const Command& command, Instant now);

Result<> allows_corrections(const Tournament& tournament);

// With coins at stake, nobody who plays may correct, remove or finish once play has begun.
Result<> is_impartial(const Tournament& tournament, std::optional<Number> organiser);

Error was_removed();
Error not_entered();
Error not_in_an_arena();

}  // namespace crownhead::tournament
