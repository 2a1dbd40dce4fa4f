// What may be asked of a match, and what comes of it. Deciding changes nothing.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "site/match/match.hpp"

namespace crownhead::match {

// A player, with their rating in this game on sitting down.
struct Entrant {
  PlayerId player{};
  double rating = 0;
  bool provisional = false;
};

struct Join {
  Entrant entrant;
  bool stakes_covered = true;  // a slow match takes them now
};

struct Ready {
  Seat seat{};
  bool stakes_covered = true;
};

struct Move {
  Seat seat{};
  int ply = 0;
  std::string text;
  Delay delay;
};

// At an invitation, anyone but its maker only gives up their seat.
struct Abort {
  Seat seat{};
};

// An Abort for the sake of another match, unless a friend has accepted the player's invitation.
struct MoveOn {
  Seat seat{};
};

struct Resign {
  Seat seat{};
};

// Leave the match in whichever way is open now, as when an account is closed.
struct Forfeit {
  Seat seat{};
};

// Offer, or accept the opponent's offer.
struct Draw {
  Seat seat{};
};

struct DeclineDraw {
  Seat seat{};
};

// Ask to have one's last move back, or agree to the opponent's request.
struct TakeBack {
  Seat seat{};
};

struct DeclineTakeBack {
  Seat seat{};
};

// From the player to whom a challenge is made out.
struct Decline {};

// From a moderator.
struct Void {};

struct Rematch {
  Seat seat{};
  MatchId next;  // the new match's id, should this request be the last
};

struct DeclineRematch {
  Seat seat{};
};

struct Back {
  PlayerId backer{};
  Seat seat{};
  Coins coins;
  std::string key;
};

struct Presence {
  Seat seat{};
  bool connected = false;
};

// The server was away, or could not write.
struct Interruption {
  std::optional<Instant> since;  // if that is not known, since the last event
};

// The store has found that a slow match's wait is over, with all outages and holidays allowed for.
struct Expire {
  Instant since;  // names the wait, as a move may have come first
};

// Each is moves in turn, from the opponent's next to a reply.
using PlanLines = std::vector<std::vector<std::string>>;

// Conditional moves, in place of any earlier ones.
struct Plan {
  Seat seat{};
  int ply = 0;
  PlanLines lines;
};

using Command = std::variant<Join, Ready, Move, Abort, Resign, Forfeit, Draw, DeclineDraw, Rematch,
                             DeclineRematch, Back, Presence, Interruption, MoveOn, TakeBack,
                             DeclineTakeBack, Decline, Void, Expire, Plan>;

// The seat whose player gives the command, if one does.
std::optional<Seat> giver_of(const Command& command);

// No events means that the command is a harmless repeat.
using Decision = Result<Events>;

// Nothing may be `overdue` at `now`.
Decision decide(const Match& match, const Command& command, Instant now);

// The events that open a match. Seats are filled from `entrants`; an empty one waits for a Join.
Events opening(const Terms& terms, const std::vector<std::optional<Entrant>>& entrants,
               Instant now);

// Of a full table: straight into the countdown or, if slow, into play.
Events opening_without_ready_check(const Terms& terms,
                                   const std::vector<std::optional<Entrant>>& entrants,
                                   Instant now);

// That, on the same terms with a new deal. Everyone moves up a seat, and the first goes last.
// `entrants` are by old seat.
Events rematch_opening(const Match& match, const std::vector<Entrant>& entrants,
                       const HouseRules& rules, const Deal& deal, Instant now);

}  // namespace crownhead::match
