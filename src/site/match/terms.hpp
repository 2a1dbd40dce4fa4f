// What is settled before a match begins.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "games/game/edition.hpp"
#include "site/ledger/coins.hpp"
#include "site/match/clock.hpp"
#include "site/match/time_control.hpp"

namespace crownhead::match {

using ledger::Coins;

// The operator's settings. A match keeps those that it began with, so it replays the same.
struct HouseRules {
  Millis ready = 30s;
  Millis countdown = 5s;
  Millis first_move = 30s;
  Millis reconnect = 30s;
  Millis resume = 30s;
  Millis rematch = 60s;
  Millis challenge = 1h;
  int draw_offer_moves = 5;
  int backing_plies = 19;
  LagQuota lag;
  Millis day = 24h;

  bool operator==(const HouseRules&) const = default;
};

// What the cards of a match are shuffled by. Both are in hexadecimal, and empty if it has no
// cards.
struct Deal {
  std::string seed;        // secret until the match is over
  std::string commitment;  // the SHA-256 of the seed's bytes, shown from the start

  bool operator==(const Deal&) const = default;
};

struct Terms {
  std::string game;
  TimeControl clock;
  Coins stake;
  bool rated = false;
  bool listed = false;
  std::string position;  // empty for the usual start
  std::string code;      // empty unless it began as a challenge
  HouseRules rules;
  std::size_t seats = 2;
  game::Edition edition = game::latest_edition;

  // The ready check waits for the maker, and reopens the table when others miss it. A stored
  // challenge without this has the ready check of a quick match.
  bool waits_for_maker = false;

  std::vector<std::string> options;  // of the game's
  Deal deal;
  std::optional<PlayerId> invitee;  // of a challenge that only this player may take
  bool is_open = false;             // a challenge that the lobby shows
  std::optional<TournamentId> tournament;

  // Stakes, backing and draw offers are for two players only.
  bool is_duel() const { return seats == 2; }

  bool operator==(const Terms&) const = default;
};

}  // namespace crownhead::match
