// The absolute rules, written out again, against events that are played at random.
#include <bit>
#include <map>

#include <gmock/gmock.h>

#include "tests/site/pairing/random_event.hpp"

namespace crownhead::pairing {
namespace {

bool has_played(const Line& line) {
  using enum Outcome;
  return line.outcome == win || line.outcome == draw || line.outcome == loss;
}

bool have_met(const Card& card, Number opponent) {
  for (const Line& line : card) {
    if (line.opponent == opponent && has_played(line)) return true;
  }
  return false;
}

bool has_had(const Card& card, Outcome outcome) {
  return std::ranges::find(card, outcome, &Line::outcome) != card.end();
}

bool is_over_a_limit(const Card& card, Seat next) {
  int running = 0;
  int ahead = 0;
  for (const Line& line : card) {
    if (!has_played(line)) continue;
    running = line.seat == next ? running + 1 : 0;
    ahead += line.seat == next ? 1 : -1;
  }
  return running >= 2 || ahead >= 2;
}

// From the worst round to the best.
enum class Grade { illegal, over_a_colour_limit, bye_after_a_forfeit_win, clean };

Grade grade_of(const std::vector<Card>& cards, Pair pair) {
  if (have_met(cards[pair.first], pair.second)) return Grade::illegal;
  const bool is_over =
      is_over_a_limit(cards[pair.first], Seat{0}) || is_over_a_limit(cards[pair.second], Seat{1});
  return is_over ? Grade::over_a_colour_limit : Grade::clean;
}

Grade grade_of_bye(const Card& card) {
  if (has_had(card, Outcome::pairing_bye)) return Grade::illegal;
  return has_had(card, Outcome::forfeit_win) ? Grade::bye_after_a_forfeit_win : Grade::clean;
}

Grade grade_of(const RandomEvent& event, const Round& round) {
  std::vector<bool> waiting = event.present();
  Grade grade = Grade::clean;
  const auto seat = [&](Number number) {
    if (!waiting[number]) grade = Grade::illegal;
    waiting[number] = false;
  };
  for (const Pair& pair : round.pairs) {
    seat(pair.first);
    seat(pair.second);
    grade = std::min(grade, grade_of(event.cards(), pair));
  }
  if (round.bye) {
    seat(*round.bye);
    grade = std::min(grade, grade_of_bye(event.cards()[*round.bye]));
  }
  return waiting == std::vector<bool>(waiting.size()) ? grade : Grade::illegal;
}

// Tries every round. Each bit of `waiting` is a player.
Grade best_grade(const std::vector<Card>& cards, unsigned waiting) {
  if (waiting == 0) return Grade::clean;
  const Number first = std::countr_zero(waiting);
  const bool needs_bye = std::popcount(waiting) % 2 == 1;
  Grade best = Grade::illegal;
  for (Number other = first; other < cards.size(); ++other) {
    if ((waiting >> other & 1) == 0 || (!needs_bye && other == first)) continue;
    const Grade board =
        needs_bye ? grade_of_bye(cards[other])
                  : std::max(grade_of(cards, {first, other}), grade_of(cards, {other, first}));
    const unsigned rest = waiting & ~(1U << other) & ~(needs_bye ? 0 : 1U << first);
    if (board > best) best = std::max(best, std::min(board, best_grade(cards, rest)));
  }
  return best;
}

TEST(RandomEvents, ThreeHundredOf6To200PlayersBreakNoAbsoluteRule) {
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    // Most are small, where the rules are hardest to keep and a round is quick to pair.
    const std::size_t players = seed % 15 == 0 ? seed * 2 / 3 : 6 + seed % 23;
    RandomEvent event(players, players < 12 ? 3 : 6, seed);
    while (!event.is_over()) {
      const auto round = event.pair();
      ASSERT_TRUE(round) << seed;
      ASSERT_GE(grade_of(event, *round), players < 16 ? Grade::over_a_colour_limit : Grade::clean)
          << seed;
      event.play(*round);
    }
  }
}

TEST(RandomEvents, InSmallFieldsNoRoundKeepsTheRulesBetterThanOurs) {
  std::map<Grade, int> seen;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    RandomEvent event(3 + seed % 8, 12, seed);
    while (!event.is_over()) {
      unsigned waiting = 0;
      for (Number number = 0; const bool is_present : event.present()) {
        waiting |= (is_present ? 1U : 0U) << number++;
      }
      const auto round = event.pair();
      const Grade best = best_grade(event.cards(), waiting);
      ++seen[best];
      ASSERT_EQ(round.has_value(), best != Grade::illegal) << seed;
      if (!round) break;
      ASSERT_EQ(grade_of(event, *round), best) << seed;
      event.play(*round);
    }
  }
  EXPECT_EQ(seen.size(), 4) << "The events must reach every case.";
}

}  // namespace
}  // namespace crownhead::pairing
