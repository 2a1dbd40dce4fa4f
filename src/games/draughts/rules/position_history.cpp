#include "games/draughts/rules/position_history.hpp"

#include <ranges>

#include "games/draughts/rules/editions.hpp"
#include "games/draughts/rules/endings.hpp"
#include "games/draughts/rules/moves.hpp"

namespace crownhead::draughts {
namespace {

constexpr int plies_worth_showing = 10;

std::optional<Side> side_without_a_move(const Variant& variant, const Position& position) {
  // Only a position that was set up can leave the waiting side without a piece.
  const Side waiting = opponent_of(position.turn);
  if (position.pieces(waiting).empty() && !position.occupied().empty()) return waiting;
  return has_legal_move(variant, position) ? std::nullopt : std::optional(position.turn);
}

// Both have a king only in a position that was set up, and then it is the side that moved last.
std::optional<Side> side_that_won_by_crowning(const Variant& variant, const Position& position) {
  if (variant.first_king == FirstKing::plays_on || position.kings.empty()) return std::nullopt;
  const Side waiting = opponent_of(position.turn);
  return (position.pieces(waiting) & position.kings).empty() ? position.turn : waiting;
}

void take_back(Position& position, Square from, Square to) {
  const Bits128 both = (SquareSet::of(from) | SquareSet::of(to)).bits;
  position.turn = opponent_of(position.turn);
  (position.turn == Side::white ? position.white : position.black).bits ^= both;
  if (position.kings.contains(to)) position.kings.bits ^= both;
}

}  // namespace

bool looks_the_same(const Position& left, const Position& right) {
  return left.turn == right.turn && left.white == right.white && left.black == right.black &&
         left.kings == right.kings;
}

PositionHistory::PositionHistory(const Variant& variant, const Position& start,
                                 game::Edition edition)
    : position_(start), variant_(&variant), counted_as_(&with_draws_of(edition, variant)) {}

std::optional<game::Outcome> PositionHistory::outcome() const {
  return judge(position_, counts_, times_reached(position_) - 1);
}

std::optional<game::Outcome> PositionHistory::outcome_after(const Move& move) const {
  const Position next = draughts::play(*variant_, position_, move);
  DrawCounts counts = counts_;
  counts.count(*counted_as_, position_, move, next);
  return judge(next, counts, times_reached(next));
}

std::optional<int> PositionHistory::plies_to_draw() const {
  const int left = counts_.plies_left(*counted_as_, position_);
  if (left > plies_worth_showing || outcome()) return std::nullopt;
  return left;
}

void PositionHistory::play(const Move& move) {
  const Position next = draughts::play(*variant_, position_, move);
  counts_.count(*counted_as_, position_, move, next);
  if (is_idle(*variant_, position_, move)) {
    idle_moves_.push_back({move.from, move.to});
  } else {
    idle_moves_.clear();
  }
  position_ = next;
}

// Taking the moves back is exact, unlike a hash, and stores two bytes a ply.
int PositionHistory::times_reached(const Position& position) const {
  Position earlier = position_;
  int times = looks_the_same(earlier, position) ? 1 : 0;
  for (const auto& move : std::views::reverse(idle_moves_)) {
    take_back(earlier, move.from, move.to);
    if (looks_the_same(earlier, position)) ++times;
  }
  return times;
}

std::optional<game::Outcome> PositionHistory::judge(const Position& position,
                                                    const DrawCounts& counts,
                                                    int times_before) const {
  if (const auto winner = side_that_won_by_crowning(*variant_, position)) {
    return game::Outcome{seat_of(*variant_, *winner), ending::crowned};
  }
  if (const auto stuck = side_without_a_move(*variant_, position)) {
    const Side winner = variant_->no_move == NoMove::wins ? *stuck : opponent_of(*stuck);
    return game::Outcome{seat_of(*variant_, winner), ending::no_moves};
  }
  if (times_before >= 2) return game::Outcome{std::nullopt, ending::repetition};
  if (counts.plies_left(*counted_as_, position) == 0) {
    return game::Outcome{std::nullopt, ending::move_rule};
  }
  return std::nullopt;
}

}  // namespace crownhead::draughts
