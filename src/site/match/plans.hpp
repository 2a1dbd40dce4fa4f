// Conditional moves in a slow match. They are secret, so they are no events. Only the player who
// waits can have any, and the opponent's move uses them or ends them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "site/match/decide.hpp"

namespace crownhead::match {

inline constexpr int most_plan_lines = 20;
inline constexpr int most_plan_plies = 20;

// The plan's lines in the game's own spelling, so that they compare as moves. A line replaces
// earlier ones that it continues or contradicts. Fails as a move does, or with "bad_plan".
Result<PlanLines> check_plan(const Match& match, const Plan& plan);

struct PlanStep {
  std::optional<std::string> reply;
  PlanLines rest;
};

// What checked lines make of the opponent's move.
PlanStep follow_plan(const PlanLines& lines, std::string_view move);

}  // namespace crownhead::match
