#include "site/pairing/entrant.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::pairing {
namespace {

int score_before(const Card& card, std::size_t round) {
  int score = 0;
  for (const Line& line : std::span(card).first(round)) score += half_points(line.outcome);
  return score;
}

Float float_in(std::span<const Card> cards, Number number, std::size_t round) {
  const Line& line = cards[number][round];
  if (!is_game(line.outcome) || !line.opponent) {
    return half_points(line.outcome) > 0 ? Float::down : Float::none;
  }
  const int lead = score_before(cards[number], round) - score_before(cards[*line.opponent], round);
  if (lead == 0) return Float::none;
  return lead > 0 ? Float::down : Float::up;
}

Entrant entrant_of(std::span<const Card> cards, Number number) {
  const Card& card = cards[number];
  Entrant entrant{.number = number, .score = half_points(card), .colours = colours_of(card)};
  for (const Line& line : card) {
    if (is_game(line.outcome) && line.opponent) {
      entrant.met.push_back(*line.opponent);
    } else {
      ++entrant.unplayed_rounds;
    }
    entrant.has_had_bye |= line.outcome == Outcome::pairing_bye;
    entrant.has_won_by_forfeit |= line.outcome == Outcome::forfeit_win;
  }
  for (std::size_t ago = 0; ago < std::min(entrant.floats.size(), card.size()); ++ago) {
    entrant.floats[ago] = float_in(cards, number, card.size() - 1 - ago);
  }
  return entrant;
}

}  // namespace

std::vector<Entrant> ranked_entrants(std::span<const Card> cards,
                                     const std::vector<bool>& present) {
  std::vector<Entrant> entrants;
  for (Number number = 0; number < cards.size(); ++number) {
    if (present[number]) entrants.push_back(entrant_of(cards, number));
  }
  std::ranges::sort(entrants, {},
                    [](const Entrant& own) { return std::pair(-own.score, own.number); });
  return entrants;
}

}  // namespace crownhead::pairing
