// An account's coins as its owner sees them, and the daily top-up.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "server/store/page.hpp"
#include "server/store/players.hpp"
#include "server/store/tournaments/listing.hpp"
#include "site/ledger/coins.hpp"

namespace crownhead::store {

// What became of coins that went into a pot.
enum class BetOutcome { in_play, won, returned, lost };

struct Entry {
  Instant at;
  std::string kind;
  ledger::Coins coins;  // below zero for coins that left
  ledger::Coins balance;
  std::optional<MatchId> match;
  std::vector<PlayerRow> players;     // of the match, but for the purse's owner
  std::optional<BetOutcome> outcome;  // of a stake or a backing
  std::optional<TournamentRow> tournament;
};

// Newest first.
Page<Entry> load_entries(Connection& db, PlayerId player, Window window);

struct TopUp {
  ledger::Coins coins;             // that can be claimed now
  std::optional<Instant> next_at;  // once this period's is used
};

TopUp top_up_on_offer(Connection& db, const ledger::Grants& grants, PlayerId player, Instant now);

// Returns the coins granted. Fails with "top_up_used" or "top_up_not_needed".
Result<ledger::Coins> claim_top_up(Connection& db, const ledger::Grants& grants, PlayerId player,
                                   Instant now);

}  // namespace crownhead::store
