#include "games/review/finding.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace crownhead::review {
namespace {

constexpr Chances as_good_as_won = 850;

// By hundredths of a trebling. Worked out by the compiler, so that no device's own mathematics
// comes into a verdict.
constexpr auto chances_by_lead = [] {
  constexpr double hundredth_root_of_three = 1.0110466919378536;
  std::array<std::int16_t, 700> table{};
  double odds = 1;
  for (auto& chances : table) {
    chances =
        static_cast<std::int16_t>((static_cast<int>(2 * certain * odds / (odds + 1)) + 1) / 2);
    odds *= hundredth_root_of_three;
  }
  return table;
}();

bool is_open(Prospects before, Prospects after) {
  return after.chances < as_good_as_won && before.chances > certain - as_good_as_won;
}

// In thousandths. The floor keeps one move from outweighing all the others.
int accuracy_of(const Finding& finding) {
  constexpr Chances half = certain / 2;
  const Chances lost =
      finding.grade == Grade::best ? 0 : chances_lost(finding.before, finding.after);
  const int kept = half - std::min(lost, half);
  return std::max(1000 * kept * kept / (half * half), 150);
}

}  // namespace

Result<> check_length(std::size_t plies) {
  if (plies <= max_plies) return Done{};
  return Error{
      "too_long",
      "The game is longer than a review's limit of " + std::to_string(max_plies) + " plies.",
      {{"most", max_plies}}};
}

Prospects prospects_of(Score score, Score trebling) {
  const auto lead =
      std::min<std::size_t>(100 * std::abs(score) / trebling, chances_by_lead.size() - 1);
  return {score, score >= 0 ? chances_by_lead[lead] : certain - chances_by_lead[lead]};
}

std::string_view name_of(Grade grade) {
  constexpr std::array names{"forced", "best", "good", "inaccuracy", "mistake", "blunder"};
  return names[static_cast<std::size_t>(grade)];
}

std::string_view mark_of(Grade grade) {
  constexpr std::array marks{"", "", "", "?!", "?", "??"};
  return marks[static_cast<std::size_t>(grade)];
}

Chances chances_lost(Prospects before, Prospects after) {
  return is_open(before, after) ? std::max(before.chances - after.chances, 0) : 0;
}

Grade grade_for(Chances lost) {
  if (lost >= 210) return Grade::blunder;
  if (lost >= 130) return Grade::mistake;
  return lost >= 75 ? Grade::inaccuracy : Grade::good;
}

// The harmonic mean, since one blunder undoes many sound moves.
Tally tally_of(Side side, std::span<const Finding> findings) {
  constexpr std::int64_t unit = 1'000'000'000;
  Tally tally;
  std::int64_t moves = 0;
  std::int64_t reciprocals = 0;
  for (const Finding& finding : findings) {
    if (finding.mover != side) continue;
    tally.inaccuracies += finding.grade == Grade::inaccuracy ? 1 : 0;
    tally.mistakes += finding.grade == Grade::mistake ? 1 : 0;
    tally.blunders += finding.grade == Grade::blunder ? 1 : 0;
    if (finding.grade == Grade::forced || !is_open(finding.before, finding.after)) continue;
    ++moves;
    reciprocals += unit / accuracy_of(finding);
  }
  if (moves > 0) tally.accuracy = static_cast<int>((moves * unit / reciprocals + 5) / 10);
  return tally;
}

}  // namespace crownhead::review
