#include <algorithm>

#include "site/pairing/swiss.hpp"
#include "site/pairing/tiebreaks.hpp"
#include "site/pairing/trf.hpp"
#include "tests/fuzz/targets.hpp"

int fuzz_trf(const std::uint8_t* data, std::size_t size) {
  using namespace crownhead::pairing;
  using crownhead::fuzz::require;
  const auto trf = read_trf({reinterpret_cast<const char*>(data), size});
  if (!trf) return 0;

  const auto again = read_trf(write_trf(*trf));
  require(static_cast<bool>(again), "what is written can be read");
  require(again->cards == trf->cards && again->excused == trf->excused, "it is the same event");
  require(tiebreaks(trf->cards, System::swiss).size() == trf->players.size(), "all have a card");

  const std::vector<bool> present(trf->cards.size(), true);
  const auto round = pair_swiss(trf->cards, present, {.rounds = trf->rounds});
  if (!round) return 0;
  require(round->pairs.size() == present.size() / 2, "all are paired");
  for (const Pair& pair : round->pairs) {
    const auto is_meeting = [&](const Line& line) {
      return line.opponent == pair.second && is_game(line.outcome);
    };
    require(std::ranges::none_of(trf->cards[pair.first], is_meeting), "nobody meets twice");
  }
  return 0;
}
