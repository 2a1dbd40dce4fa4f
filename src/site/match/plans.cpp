#include "site/match/plans.hpp"

#include <algorithm>

#include "site/match/refusals.hpp"

namespace crownhead::match {
namespace {

using PlanLine = PlanLines::value_type;

Error plan_too_large() {
  return {"bad_plan",
          "There can be " + std::to_string(most_plan_lines) + " lines of " +
              std::to_string(most_plan_plies) + " moves each.",
          because("too_large", {{"lines", most_plan_lines}, {"plies", most_plan_plies}})};
}

Result<PlanLine> check_line(const Match& match, Seat planner, const PlanLine& line) {
  if (std::ssize(line) > most_plan_plies) return plan_too_large();
  if (line.empty() || line.size() % 2 != 0) return error_of(refusal::plan_without_reply);
  const auto state = match.state->clone();
  PlanLine spelt;
  for (const std::string& move : line) {
    const bool is_reply = spelt.size() % 2 == 1;
    if (state->outcome() || (state->turn() == planner) != is_reply) {
      return error_of(refusal::plan_without_reply);
    }
    const auto verdict = state->judge(move);
    if (!verdict) return verdict.error();
    if (state->is_tangled_after(move)) return error_of(refusal::tangling_move);
    state->play(spelt.emplace_back(verdict->move));
  }
  return spelt;
}

// Two lines can stand side by side only if they part at a move of the opponent's.
bool can_both_stand(const PlanLine& one, const PlanLine& other) {
  const auto [own, others] = std::ranges::mismatch(one, other);
  return own != one.end() && others != other.end() && (own - one.begin()) % 2 == 0;
}

bool begins_with(const PlanLine& line, const PlanLine& start) {
  return std::ranges::mismatch(start, line).in1 == start.end();
}

}  // namespace

Result<PlanLines> check_plan(const Match& match, const Plan& plan) {
  if (!match.is_slow()) return error_of(refusal::plan_in_real_time);
  if (match.phase != Phase::playing) return error_of(refusal_outside_play(match.is_over()));
  if (plan.ply != match.plies()) return wrong_ply(plan.ply, match.plies());
  if (plan.seat == match.state->turn()) return error_of(refusal::plan_in_own_turn);
  if (std::ssize(plan.lines) > most_plan_lines) return plan_too_large();

  PlanLines lines;
  for (const PlanLine& given : plan.lines) {
    const auto line = check_line(match, plan.seat, given);
    if (!line) return line.error();
    const auto covers_it = [&](const PlanLine& earlier) { return begins_with(earlier, *line); };
    if (std::ranges::any_of(lines, covers_it)) continue;
    std::erase_if(lines, [&](const PlanLine& earlier) { return !can_both_stand(earlier, *line); });
    lines.push_back(*line);
  }
  return lines;
}

PlanStep follow_plan(const PlanLines& lines, std::string_view move) {
  PlanStep step;
  for (const PlanLine& line : lines) {
    if (line.size() < 2 || line[0] != move) continue;
    step.reply = line[1];
    if (line.size() > 2) step.rest.emplace_back(line.begin() + 2, line.end());
  }
  return step;
}

}  // namespace crownhead::match
