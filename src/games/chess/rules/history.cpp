#include "games/chess/rules/history.hpp"

#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"

namespace crownhead::chess {
namespace {

constexpr int most_quiet_plies = 100;

// Laws of Chess, 9.2.3.
bool is_repeat(const Position& one, const Position& other) {
  return one.turn == other.turn && one.by_side == other.by_side && one.by_kind == other.by_kind &&
         one.castling == other.castling && one.en_passant == other.en_passant;
}

}  // namespace

void History::play(const Move& move) {
  now_ = chess::play(now_, move);
  moves_.push_back(move);
  if (now_.quiet_plies > 0 && move != null_move) return;
  root_ = now_;
  moves_.clear();
}

History History::after(const Move& move) const {
  History next = *this;
  next.play(move);
  return next;
}

std::optional<game::Outcome> History::outcome() const {
  const auto drawn_by = [](game::Ending ending) { return game::Outcome{std::nullopt, ending}; };
  if (legal_moves(now_).empty()) {
    if (!is_check(now_)) return drawn_by(ending::stalemate);
    return game::Outcome{seat_of(opponent_of(now_.turn)), ending::checkmate};
  }
  if (!could_mate(now_, Side::white) && !could_mate(now_, Side::black)) {
    return drawn_by(ending::insufficient_material);
  }
  if (occurrences() >= 3) return drawn_by(ending::repetition);
  if (now_.quiet_plies >= most_quiet_plies) return drawn_by(ending::move_rule);
  return std::nullopt;
}

std::optional<int> History::plies_to_draw() const {
  constexpr int near = 20;
  const int left = most_quiet_plies - now_.quiet_plies;
  return left > 0 && left <= near ? std::optional(left) : std::nullopt;
}

// Playing the moves again is quick, and spares a match a copy of each position.
int History::occurrences() const {
  int found = 1;
  Position earlier = root_;
  for (const Move& move : moves_) {
    found += is_repeat(earlier, now_) ? 1 : 0;
    earlier = chess::play(earlier, move);
  }
  return found;
}

}  // namespace crownhead::chess
