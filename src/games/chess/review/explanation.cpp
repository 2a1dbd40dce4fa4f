#include "games/chess/review/explanation.hpp"

#include <algorithm>

#include "games/chess/rules/material.hpp"
#include "games/chess/rules/notation.hpp"

namespace crownhead::chess {
namespace {

constexpr std::size_t plies_shown = 6;

// A brief search finds a longer one in one position, and not in the next.
constexpr int longest_mate = 3;

// The winner's moves to a short mate; 0 if the score is none.
int moves_to_mate(engine::Score score) {
  const int moves = engine::moves_to_end(score);
  return engine::is_win(score) && moves <= longest_mate ? moves : 0;
}

// It never ends in the middle of an exchange.
std::span<const Move> beginning_of(Position position, std::span<const Move> line) {
  std::size_t end = 0;
  while (end < line.size() && (end < plies_shown || is_capture(position, line[end]))) {
    position = play(position, line[end++]);
  }
  return line.first(end);
}

int lead_after(Position position, std::span<const Move> line, Side side) {
  for (const Move& move : line) position = play(position, move);
  return material_lead(position, side);
}

}  // namespace

review::Finding finding_of(const Position& before, const Move& move,
                           const review::Weighing<Move>& weighing) {
  const Position after = play(before, move);
  const auto best = beginning_of(before, weighing.best);
  const auto answer = beginning_of(after, weighing.answer);
  review::Finding finding{.mover = before.turn,
                          .grade = weighing.grade,
                          .before = weighing.before,
                          .after = weighing.after,
                          .best = san_of_line(before, best),
                          .answer = san_of_line(after, answer)};
  if (finding.grade < review::Grade::good) return finding;

  review::Cause& cause = finding.cause;
  if (!engine::is_win(finding.after.score))
    cause.missed_mate = moves_to_mate(finding.before.score);
  if (!engine::is_loss(finding.before.score)) {
    cause.allowed_mate = moves_to_mate(-finding.after.score);
  }
  if (cause.missed_mate > 0 || cause.allowed_mate > 0) {
    finding.grade = std::max(finding.grade, review::Grade::mistake);
  } else if (is_error(finding.grade)) {
    const Side mover = before.turn;
    const int due = std::min(material_lead(before, mover), lead_after(before, best, mover));
    cause.loses_material = lead_after(after, answer, mover) < due;
  }
  return finding;
}

}  // namespace crownhead::chess
