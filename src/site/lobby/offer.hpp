// The games, clocks and stakes that the site offers.
#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "site/ledger/coins.hpp"
#include "site/match/time_control.hpp"

namespace crownhead::lobby {

// Seeks are paired within a pool.
struct Pool {
  std::string game;
  match::TimeControl clock;
  ledger::Coins stake;

  auto operator<=>(const Pool&) const = default;
};

Error game_not_offered();

struct Offer {
  std::vector<std::string> games;  // by id; empty for all
  bool has_coins = true;
  std::vector<match::TimeControl> quick_clocks{{3min, 2s}, {5min, 3s}, {10min, 5s}};
  std::vector<ledger::Coins> quick_stakes{{0}, {10}, {50}, {100}, {500}};
  Millis min_bank = 10s;
  Millis max_bank = 3h;
  Millis max_increment = 180s;

  bool has_game(std::string_view id) const;

  // Fails with "bad_amount".
  Result<> allows_coins(ledger::Coins coins) const;

  // These fail with "unknown_game" or "bad_clock" too.
  Result<> allows_quick_match(const Pool& pool) const;
  Result<> allows_challenge(const Pool& terms) const;
};

}  // namespace crownhead::lobby
