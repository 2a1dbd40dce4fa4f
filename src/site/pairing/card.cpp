#include "site/pairing/card.hpp"

namespace crownhead::pairing {

int half_points(Outcome outcome) {
  using enum Outcome;
  if (outcome == win || outcome == forfeit_win || outcome == pairing_bye) return 2;
  return outcome == draw || outcome == half_bye ? 1 : 0;
}

int half_points(const Card& card) {
  int sum = 0;
  for (const Line& line : card) sum += half_points(line.outcome);
  return sum;
}

bool is_game(Outcome outcome) {
  using enum Outcome;
  return outcome == pending || outcome == win || outcome == draw || outcome == loss;
}

}  // namespace crownhead::pairing
