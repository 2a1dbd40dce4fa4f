#include "site/lobby/offer.hpp"

#include <algorithm>

namespace crownhead::lobby {
namespace {

template <typename Item, typename Spell>
std::string listed(const std::vector<Item>& items, Spell spell) {
  std::string text;
  for (const Item& item : items) text += (text.empty() ? "" : ", ") + spell(item);
  return text;
}

std::string in_words(Millis duration) {
  if (duration > 1h && duration % 1h == 0ms) return std::to_string(duration / 1h) + " hours";
  return std::to_string(duration / 1s) + " seconds";
}

}  // namespace

Error game_not_offered() {
  return {"unknown_game", "This site does not offer that game.", because("not_offered")};
}

bool Offer::has_game(std::string_view id) const {
  return games.empty() || std::ranges::count(games, id) > 0;
}

Result<> Offer::allows_coins(ledger::Coins coins) const {
  if (has_coins || coins == ledger::no_coins) return Done{};
  return Error{"bad_amount", "This site has no coins.", because("no_coins")};
}

Result<> Offer::allows_quick_match(const Pool& pool) const {
  if (!has_game(pool.game)) return game_not_offered();
  if (!pool.clock.is_slow() && std::ranges::count(quick_clocks, pool.clock) == 0) {
    Param::Texts clocks;
    for (const auto clock : quick_clocks) clocks.push_back(match::to_text(clock));
    return Error{"bad_clock",
                 "Quick match offers these clocks: " + listed(quick_clocks, match::to_text) + ".",
                 because("not_offered", {{"clocks", clocks}})};
  }
  if (std::ranges::count(quick_stakes, pool.stake) == 0) {
    const auto spell = [](ledger::Coins coins) { return std::to_string(coins.count); };
    Param::Numbers stakes;
    for (const auto stake : quick_stakes) stakes.push_back(stake.count);
    return Error{"bad_amount",
                 "Quick match offers these stakes: " + listed(quick_stakes, spell) + ".",
                 because("not_offered", {{"stakes", stakes}})};
  }
  return Done{};
}

Result<> Offer::allows_challenge(const Pool& terms) const {
  const auto& [game, clock, stake] = terms;
  if (!has_game(game)) return game_not_offered();
  if (auto allowed = allows_coins(stake); !allowed) return allowed;
  if (clock.is_slow()) return Done{};
  if (clock.is_untimed()) {
    // Or else a player who is losing could hold the other's stake for hours.
    if (stake == ledger::no_coins) return Done{};
    return Error{"bad_clock", "A match with a stake needs a clock.", because("stake")};
  }
  if (clock.bank < min_bank || clock.bank > max_bank) {
    return Error{
        "bad_clock",
        "A clock starts with between " + in_words(min_bank) + " and " + in_words(max_bank) + ".",
        because("bank", {{"least_ms", min_bank.count()}, {"most_ms", max_bank.count()}})};
  }
  if (clock.increment > max_increment) {
    return Error{"bad_clock", "A move can add at most " + in_words(max_increment) + ".",
                 because("increment", {{"most_ms", max_increment.count()}})};
  }
  return Done{};
}

}  // namespace crownhead::lobby
