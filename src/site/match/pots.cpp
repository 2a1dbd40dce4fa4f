#include "site/match/pots.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "site/ledger/pot.hpp"

namespace crownhead::match {
namespace {

using ledger::Kind;
using ledger::no_coins;
using ledger::Purse;

bool is_backed(const std::vector<Backing>& backings, std::optional<Seat> seat) {
  return std::ranges::any_of(backings, [&](const Backing& one) { return one.seat == seat; });
}

Coins stake_payout(const Match& match, Seat seat, std::optional<Seat> winner) {
  const Coins stake = match.terms->stake;
  if (!winner) return stake;
  return winner == seat ? stake + stake : no_coins;
}

ledger::Transfer payment(Kind kind, MatchId match, const Purse& pot, PlayerId player, Coins coins,
                         Instant now) {
  return {ledger::payout_key(pot, player), kind, pot, ledger::purse_of(player), coins, match, now};
}

// Collects the transfers of one event.
struct TransferList {
  const Match& match;
  Instant now;
  std::vector<ledger::Transfer> transfers;

  void take(Kind kind, PlayerId player, const Purse& pot, Coins coins, const std::string& which) {
    if (coins == no_coins) return;
    const Purse purse = ledger::purse_of(player);
    transfers.push_back({pot.name + "/in/" + which, kind, purse, pot, coins, match.id, now});
  }

  void pay(Kind kind, PlayerId player, const Purse& pot, Coins coins) {
    if (coins != no_coins) transfers.push_back(payment(kind, match.id, pot, player, coins, now));
  }

  void lock_stakes() {
    if (match.stakes_locked) return;
    for (const Seat seat : match.all_seats()) {
      take(Kind::stake, match.state_of(seat).seated->player, ledger::stakes_of(match.id),
           match.terms->stake, std::to_string(index_of(seat)));
    }
  }

  void take_backing(const Backed& backed) {
    take(Kind::backing, backed.backer, ledger::backing_of(match.id), backed.coins,
         std::to_string(match.seq + 1));
  }

  void settle(std::optional<Seat> winner) {
    if (!match.stakes_locked) return;
    for (const Seat seat : match.all_seats()) {
      pay(winner ? Kind::stake_won : Kind::stake_returned, match.state_of(seat).seated->player,
          ledger::stakes_of(match.id), stake_payout(match, seat, winner));
    }
    const Kind kind =
        is_backed(match.backings, winner) ? Kind::backing_won : Kind::backing_returned;
    const auto paid = payouts(match.backings, winner);
    for (std::size_t at = 0; at < paid.size(); ++at) {
      pay(kind, match.backings[at].backer, ledger::backing_of(match.id), paid[at]);
    }
  }
};

}  // namespace

std::vector<ledger::Transfer> transfers_for(const Match& match, const Event& event) {
  TransferList list{match, event.at};
  std::visit(Overloaded{
                 [&](const CountdownStarted&) { list.lock_stakes(); },
                 [&](const PlayStarted&) { list.lock_stakes(); },
                 [&](const Backed& backed) { list.take_backing(backed); },
                 [&](const Finished& finished) { list.settle(finished.winner); },
                 [&](const Cancelled&) { list.settle(std::nullopt); },
                 [](const auto&) {},
             },
             event.what);
  return std::move(list.transfers);
}

ledger::Transfer refund(MatchId match, const Purse& pot, PlayerId player, Coins coins,
                        Instant now) {
  const Kind kind =
      pot == ledger::stakes_of(match) ? Kind::stake_returned : Kind::backing_returned;
  return payment(kind, match, pot, player, coins, now);
}

std::vector<Coins> payouts(const std::vector<Backing>& backings, std::optional<Seat> winner) {
  const bool refunded = !is_backed(backings, winner);
  Coins pot;
  std::vector<Coins> claims;
  for (const Backing& backing : backings) {
    pot += backing.coins;
    claims.push_back(refunded || backing.seat == winner ? backing.coins : no_coins);
  }
  return refunded ? claims : ledger::share(pot, claims);
}

Coins would_pay(std::vector<Backing> backings, PlayerId backer, Seat seat, Coins coins) {
  auto own = std::ranges::find(backings, backer, &Backing::backer);
  if (own == backings.end()) {
    if (coins == no_coins) return no_coins;
    own = backings.insert(own, {.backer = backer, .seat = seat});
  }
  own->coins += coins;
  return payouts(backings, seat)[own - backings.begin()];
}

Coins stake_change(const Match& match, Seat seat) {
  return stake_payout(match, seat, match.conclusion->winner) - match.terms->stake;
}

}  // namespace crownhead::match
