// The parts of an audit. Each has a file of its own.
#pragma once

#include <optional>
#include <vector>

#include "server/store/audit/subject.hpp"
#include "site/ledger/transfer.hpp"
#include "site/match/match.hpp"

namespace crownhead::store::audit {

// The triggers and indexes that guard the data, and SQLite's own structures.
void check_file(const Context& context);

// Each match against its events.
void check_matches(const Context& context);

// Each tournament against its events.
void check_tournaments(const Context& context);

// Each rating step against the ratings that the steps before it left.
void check_rating_steps(const Context& context);

// Today's ratings and leaderboards against the last steps.
void check_current_ratings(const Context& context);

// Transfers, entries and balances against each other.
void check_ledger(const Context& context);

// What a match's events add up to.
struct Replay {
  match::Match match;
  std::vector<ledger::Transfer> transfers;
  std::optional<Instant> ended_at;
};

// Nothing once an event is found that neither a command nor a timer could have given.
std::optional<Replay> replay_strictly(const Context& context, MatchId id,
                                      const match::Events& events);

// The stored transfers and coins in play of one match.
void check_pots(const Context& context, const Replay& replay);

// That all transfers into and out of two pots, which may be the same, are those that are due.
void check_transfers_of(const Context& context, const Subject& owner, const ledger::Purse& pot,
                        const ledger::Purse& other_pot, std::span<const ledger::Transfer> due);

// What a tournament's match is noted as for its tournament.
void check_board_of(const Context& context, const match::Match& match,
                    const match::Events& events);

}  // namespace crownhead::store::audit
