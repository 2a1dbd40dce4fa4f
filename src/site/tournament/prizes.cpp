#include "site/tournament/prizes.hpp"

#include <algorithm>

#include "base/overloaded.hpp"

namespace crownhead::tournament {
namespace {

using ledger::Kind;

// Writes the transfers of one event.
struct Cashier {
  const Tournament& tournament;
  Instant now;
  std::vector<ledger::Transfer> transfers;

  // A player can enter and leave several times, so these keys name the event.
  void move_fee(Kind kind, PlayerId player) {
    const ledger::Purse pot = ledger::prizes_of(tournament.id);
    const ledger::Purse purse = ledger::purse_of(player);
    const bool pays = kind == Kind::entry_fee;
    transfers.push_back(
        {.key = pot.name + "/" + std::to_string(tournament.seq + 1) + "/" + purse.name,
         .kind = kind,
         .from = pays ? purse : pot,
         .to = pays ? pot : purse,
         .coins = tournament.terms->fee,
         .at = now});
  }

  void refund(const Entrant& entrant) {
    if (entrant.has_paid()) move_fee(Kind::entry_returned, entrant.who.player);
  }

  void refund_all() {
    for (const Entrant& entrant : tournament.entrants) refund(entrant);
  }

  void pay_prizes() {
    const ledger::Purse pot = ledger::prizes_of(tournament.id);
    const auto standings = standings_of(tournament);
    const auto prizes = prizes_of(tournament, standings);
    for (std::size_t at = 0; at < prizes.size(); ++at) {
      const Entrant& entrant = tournament.entrants[standings[at].entrant];
      if (standings[at].games == 0) refund(entrant);
      if (prizes[at] == ledger::no_coins) continue;
      const PlayerId player = entrant.who.player;
      transfers.push_back({.key = ledger::payout_key(pot, player),
                           .kind = Kind::prize,
                           .from = pot,
                           .to = ledger::purse_of(player),
                           .coins = prizes[at],
                           .at = now});
    }
  }
};

}  // namespace

// Those who share a rank share its places. The shares of places that nobody fills go to the others
// in proportion, and the coins that rounding leaves go one each from the top.
std::vector<Coins> prizes_of(const Tournament& tournament, std::span<const Standing> standings) {
  std::vector<std::size_t> winners;
  for (std::size_t at = 0; at < standings.size(); ++at) {
    const Standing& one = standings[at];
    if (one.games > 0 && tournament.entrants[one.entrant].has_paid()) winners.push_back(at);
  }
  const auto percent_of = [&split = tournament.terms->prizes](std::size_t from, std::size_t to) {
    std::int64_t sum = 0;
    for (; from < std::min(to, split.size()); ++from)
      sum += static_cast<std::int64_t>(split[from]);
    return sum;
  };
  std::vector<Coins> prizes(standings.size());
  const Coins pot{tournament.terms->fee.count * std::ssize(winners)};
  Coins left = pot;
  for (std::size_t from = 0, to = 0; from < winners.size(); from = to) {
    const int rank = standings[winners[from]].rank;
    while (to < winners.size() && standings[winners[to]].rank == rank) ++to;
    const std::int64_t shared = pot.count * percent_of(from, to) / percent_of(0, winners.size());
    for (std::size_t at = from; at < to; ++at) {
      prizes[winners[at]] = {shared / static_cast<std::int64_t>(to - from)};
      left = left - prizes[winners[at]];
    }
  }
  for (std::size_t at = 0; left.count > 0; ++at, --left.count) {
    ++prizes[winners[at % winners.size()]].count;
  }
  return prizes;
}

std::vector<ledger::Transfer> transfers_for(const Tournament& tournament, const Event& event) {
  if (!tournament.terms || tournament.terms->fee == ledger::no_coins) return {};
  Cashier cashier{tournament, event.at};
  const auto& entrants = tournament.entrants;
  std::visit(Overloaded{
                 [&](const Entered& one) { cashier.move_fee(Kind::entry_fee, one.who.player); },
                 [&](const Returned& one) {
                   const Entrant& entrant = entrants[one.entrant];
                   if (!entrant.has_paid()) cashier.move_fee(Kind::entry_fee, entrant.who.player);
                 },
                 [&](const Withdrew& one) {
                   if (tournament.phase == Phase::waiting) cashier.refund(entrants[one.entrant]);
                 },
                 // Or else an organiser could win by removing the others.
                 [&](const Removed& one) { cashier.refund(entrants[one.entrant]); },
                 [&](const Cancelled&) { cashier.refund_all(); },
                 [&](const Finished&) { cashier.pay_prizes(); },
                 [](const auto&) {},
             },
             event.what);
  return std::move(cashier.transfers);
}

}  // namespace crownhead::tournament
