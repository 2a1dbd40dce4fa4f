#include <map>

#include "server/store/audit/checks.hpp"
#include "server/store/transfers.hpp"

namespace crownhead::store::audit {
namespace {

using ledger::Coins;
using ledger::Transfer;

void compare(const Subject& place, Rows& row, const Transfer& due) {
  place.expect("The kind", row.get<std::string>(), std::string(name_of(due.kind)));
  place.expect("The source", row.get<std::string>(), due.from.name);
  place.expect("The target", row.get<std::string>(), due.to.name);
  place.expect("The amount", row.get<Coins>(), due.coins);
  place.expect("The match", row.get<std::optional<MatchId>>(), due.match);
  place.expect("The time", row.get<Instant>(), due.at);
}

void check_coins_in_play(const Context& context, const Replay& replay) {
  struct InPlay {
    Coins stored;
    Coins due;
  };
  std::map<PlayerId, InPlay> players;
  for (const Transfer& transfer : replay.transfers) {
    const auto payer = ledger::owner_of(transfer.from);
    if (payer && !replay.match.is_over()) players[*payer].due += transfer.coins;
  }
  Rows rows = context.db.query("SELECT player, coins FROM coins_in_play WHERE match = $1",
                               {replay.match.id});
  while (rows.next()) rows.read(players[rows.get<PlayerId>()].stored);

  for (const auto& [player, coins] : players) {
    context.at(replay.match.id)
        .within(spelled(player))
        .expect("The amount in play", coins.stored, coins.due);
  }
}

}  // namespace

void check_transfers_of(const Context& context, const Subject& owner, const ledger::Purse& pot,
                        const ledger::Purse& other_pot, std::span<const Transfer> all_due) {
  std::map<std::string, const Transfer*> unseen;
  for (const Transfer& due : all_due) unseen.emplace(due.key, &due);

  Rows rows = context.db.query(
      "SELECT id, key, kind, source, target, transfers.coins, match, at"
      " FROM entries CROSS JOIN transfers WHERE purse IN ($1, $2) AND id = transfer",
      {pot.name, other_pot.name});
  while (rows.next()) {
    const Subject place = owner.within("transfer " + rows.get<std::string>());
    if (const auto due = unseen.extract(rows.get<std::string>())) {
      compare(place, rows, *due.mapped());
    } else {
      place.report("No event calls for it.");
    }
  }
  for (const auto& [key, due] : unseen) {
    owner.report("The transfer of " + spelled(due->coins) + " coins from " + due->from.name +
                 " to " + due->to.name + " is missing.");
  }
}

void check_pots(const Context& context, const Replay& replay) {
  const MatchId id = replay.match.id;
  check_transfers_of(context, context.at(id), ledger::stakes_of(id), ledger::backing_of(id),
                     replay.transfers);
  check_coins_in_play(context, replay);
  if (!replay.match.is_over()) return;
  for (const ledger::Purse& pot : {ledger::stakes_of(id), ledger::backing_of(id)}) {
    context.at(id).expect("What is left in " + pot.name, balance_of(context.db, pot),
                          ledger::no_coins);
  }
}

}  // namespace crownhead::store::audit
