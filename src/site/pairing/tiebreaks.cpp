#include "site/pairing/tiebreaks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace crownhead::pairing {
namespace {

// FIDE's rating regulations, table 8.1.1: the rating difference for scores of 50% to 100%.
constexpr std::array<int, 51> rating_differences{
    0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
    125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
    284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};

// Article 16.3: to a player's opponents, the rounds missed after leaving for good are draws.
int adjusted_score(const Card& card) {
  int score = half_points(card);
  for (const Line& line : std::views::reverse(card)) {
    if (line.outcome == Outcome::absent) {
      score += half_points(Outcome::draw);
    } else if (line.outcome != Outcome::half_bye && line.outcome != Outcome::forfeit_loss) {
      break;
    }
  }
  return score;
}

// Article 16.4: an unplayed round is a game against a dummy with the player's own score, capped.
int dummy_score(const Card& card, const Line& line, std::span<const int> scores) {
  const int all_drawn = static_cast<int>(card.size()) * half_points(Outcome::draw);
  return std::min(half_points(card), line.opponent ? scores[*line.opponent] : all_drawn);
}

Tiebreaks tiebreaks_of(const Card& card, std::span<const int> scores, System system) {
  Tiebreaks sums;
  for (const Line& line : card) {
    if (line.outcome == Outcome::pending) continue;
    int theirs = line.opponent ? scores[*line.opponent] : 0;
    // In a round robin a forfeit is a game like any other (article 15.2).
    if (system == System::swiss && !is_game(line.outcome))
      theirs = dummy_score(card, line, scores);
    sums.buchholz += 2 * theirs;
    sums.sonneborn_berger += half_points(line.outcome) * theirs;
  }
  return sums;
}

}  // namespace

std::vector<Tiebreaks> tiebreaks(std::span<const Card> cards, System system) {
  std::vector<int> scores;
  scores.reserve(cards.size());
  for (const Card& card : cards) {
    scores.push_back(system == System::swiss ? adjusted_score(card) : half_points(card));
  }
  std::vector<Tiebreaks> all;
  all.reserve(cards.size());
  for (const Card& card : cards) all.push_back(tiebreaks_of(card, scores, system));
  return all;
}

std::optional<int> performance(std::span<const double> opponents, int half_points) {
  if (opponents.empty()) return std::nullopt;
  const auto games = static_cast<double>(opponents.size());
  const double average = std::accumulate(opponents.begin(), opponents.end(), 0.0) / games;
  const long percent = std::clamp(std::lround(50 * half_points / games), 0L, 100L);
  const int difference = rating_differences[std::abs(percent - 50)];
  return static_cast<int>(std::lround(average)) + (percent < 50 ? -difference : difference);
}

}  // namespace crownhead::pairing
