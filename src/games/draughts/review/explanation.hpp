// Why a move was an error at draughts.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/draughts/engine/line.hpp"
#include "games/review/weighing.hpp"

namespace crownhead::engine {

// In men.
int lead_of(Side side, const Variant& variant, const Position& position);

bool must_capture(const Variant& variant, const Position& position);

struct Combination {
  review::Shot shot;
  std::vector<Move> moves;
};

// The shot with which `line` begins, if it does.
std::optional<Combination> shot_in(const Variant& variant, const Position& start,
                                   std::span<const Move> line);

review::Finding finding_of(const Variant& variant, const Position& before, const Move& move,
                           const review::Weighing<Move>& weighing);

}  // namespace crownhead::engine
