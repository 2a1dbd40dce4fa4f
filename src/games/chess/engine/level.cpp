#include "games/chess/engine/level.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace crownhead::chess {
namespace {

// A mate is worth only somewhat more than any lead, so that a beginner may overlook it.
engine::Score worth_of(engine::Score score) {
  constexpr engine::Score greatest_lead = 1500;
  if (!engine::is_decisive(score)) return std::clamp(score, -greatest_lead, greatest_lead);
  const engine::Score worth = greatest_lead + 100 * std::max(16 - engine::plies_to_end(score), 1);
  return score > 0 ? worth : -worth;
}

// The sum of three even draws is near enough to a bell curve.
engine::Score misjudgement(engine::Score noise, Random& random) {
  engine::Score sum = 0;
  for (int draw = 0; draw < 3; ++draw) sum += random.below(2 * noise + 1) - noise;
  return sum;
}

}  // namespace

Search search_at(const Level& level, Variant variant, const History& history) {
  return {.variant = variant,
          .history = history,
          .lines = level.lines,
          .depth = level.depth,
          .is_fresh = true};
}

const Candidate& choice_at(const Level& level, const Report& report, const Position& position,
                           std::uint32_t seed) {
  Random random(std::uint64_t{seed} << 32 | position.ply);
  const Candidate* choice = nullptr;
  engine::Score best = 0;
  for (const Candidate& line : report.lines) {
    const engine::Score seeming = worth_of(line.score) + misjudgement(level.noise, random);
    if (choice != nullptr && seeming <= best) continue;
    choice = &line;
    best = seeming;
  }
  return *choice;
}

}  // namespace crownhead::chess
