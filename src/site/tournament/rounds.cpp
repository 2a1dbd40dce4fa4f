#include "site/tournament/rounds.hpp"

#include <algorithm>

#include "site/pairing/berger.hpp"
#include "site/pairing/swiss.hpp"
#include "site/tournament/standings.hpp"

namespace crownhead::tournament {
namespace {

using pairing::Pair;

// While others play, two who have just met wait this much longer for one of them.
constexpr Millis wait_for_another = 5s;

Paired by_entrant(const pairing::Round& round, const Cards& cards, int number) {
  Paired paired{.round = number};
  for (const auto& [first, second] : round.pairs) {
    paired.pairs.push_back({cards.entrants[first], cards.entrants[second]});
  }
  return paired;
}

// A player's first requested bye scores a half, unless it is in the last round.
std::variant<Paired, Ending> swiss_round(const Tournament& tournament, const Cards& cards) {
  const Terms& terms = *tournament.terms;
  const int number = tournament.round + 1;
  std::vector<bool> present;
  std::vector<Number> half_byes;
  bool anyone_rests = false;
  for (const Number one : cards.entrants) {
    const Entrant& entrant = tournament.entrants[one];
    const bool rests = entrant.status == Status::active && entrant.byes[number];
    present.push_back(entrant.plays_in(number));
    anyone_rests = anyone_rests || rests;
    if (rests && !entrant.has_had_half_bye && number < terms.rounds) half_byes.push_back(one);
  }
  auto round = pairing::pair_swiss(cards.cards, present,
                                   {.has_colours = terms.legs() == 1,
                                    .rounds = terms.rounds * static_cast<int>(terms.legs()),
                                    .top_seat = seat_at(terms.seed % 2)});
  // With those who rest, a later round may still be possible.
  if (!round && !anyone_rests) return Ending::no_pairing;
  Paired paired = by_entrant(round.value_or(pairing::Round{}), cards, number);
  if (round && round->bye) paired.bye = cards.entrants[*round->bye];
  paired.half_byes = std::move(half_byes);
  return paired;
}

// The best first. With an odd number, whoever has waited least comes last, and so is left over.
void line_up(const Tournament& tournament, std::vector<Number>& waiting) {
  std::vector<std::size_t> places(tournament.entrants.size());
  std::size_t place = 0;
  for (const Standing& standing : standings_of(tournament)) places[standing.entrant] = place++;
  std::ranges::sort(waiting, {}, [&](Number one) { return places[one]; });
  if (waiting.size() % 2 == 0) return;
  const auto newest = std::ranges::max_element(waiting, {}, [&](Number one) {
    return std::pair{tournament.entrants[one].free_since, places[one]};
  });
  std::rotate(newest, newest + 1, waiting.end());
}

bool have_just_met(const Tournament& tournament, Number one, Number other) {
  return tournament.entrants[one].last_opponent == other ||
         tournament.entrants[other].last_opponent == one;
}

// Two who are left over each take a player of the nearest pair that allows it.
bool swap_into(const Tournament& tournament, std::vector<Pair>& pairs, Number one, Number other) {
  for (std::size_t at = pairs.size(); at-- > 0;) {
    const auto [upper, lower] = pairs[at];
    for (const auto& [for_upper, for_lower] : {Pair{one, other}, Pair{other, one}}) {
      if (have_just_met(tournament, upper, for_upper)) continue;
      if (have_just_met(tournament, lower, for_lower)) continue;
      pairs[at] = {upper, for_upper};
      pairs.push_back({lower, for_lower});
      return true;
    }
  }
  return false;
}

bool has_waited_for_another(const Tournament& tournament, Number one, Instant now) {
  const Instant rested = tournament.entrants[one].free_since + tournament.terms->pause;
  return now >= rested + wait_for_another ||
         std::ranges::count(tournament.entrants, Status::active, &Entrant::status) == 2;
}

}  // namespace

std::variant<Paired, Ending> next_round(const Tournament& tournament) {
  if (std::ranges::count(tournament.entrants, Status::active, &Entrant::status) < 2) {
    return Ending::too_few;
  }
  const Cards cards = cards_of(tournament);
  if (tournament.terms->format == Format::swiss) return swiss_round(tournament, cards);
  const std::size_t cycles = tournament.terms->is_double ? 2 : 1;
  return by_entrant(pairing::berger_round(cards.cards.size(), tournament.round, cycles), cards,
                    tournament.round + 1);
}

bool waits_for_a_game(const Tournament& tournament, Number entrant, Instant now) {
  const Entrant& one = tournament.entrants[entrant];
  const Millis rest = one.last_opponent ? tournament.terms->pause : 0ms;
  return one.status == Status::active && one.open_boards == 0 && now >= one.free_since + rest;
}

std::vector<Pair> pair_arena(const Tournament& tournament, std::vector<Number> waiting,
                             Instant now) {
  if (waiting.size() < 2) return {};
  line_up(tournament, waiting);
  std::vector<Pair> pairs;
  std::vector<Number> unpaired;
  for (const Number next : waiting) {
    const auto rival = std::ranges::find_if_not(
        unpaired, [&](Number one) { return have_just_met(tournament, one, next); });
    if (rival == unpaired.end()) {
      unpaired.push_back(next);
    } else {
      pairs.push_back({*rival, next});
      unpaired.erase(rival);
    }
  }
  if (unpaired.size() == 2 && !swap_into(tournament, pairs, unpaired[0], unpaired[1]) &&
      waiting.size() == 2 && has_waited_for_another(tournament, unpaired[0], now)) {
    pairs.push_back({unpaired[0], unpaired[1]});
  }
  Random toss(tournament.terms->seed + tournament.boards.size());
  for (auto& [first, second] : pairs) {
    const int lead =
        tournament.entrants[first].seat_balance - tournament.entrants[second].seat_balance;
    if (lead > 0 || (lead == 0 && toss.below(2) == 0)) std::swap(first, second);
  }
  return pairs;
}

}  // namespace crownhead::tournament
