// A game in progress: its position, and as much of its past as the draw rules look at.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "draughts/position.hpp"
#include "game/game.hpp"

namespace crownhead::draughts {

class Referee {
 public:
  Referee(const Variant& variant, const Position& start);

  const Variant& variant() const { return *variant_; }
  const Position& position() const { return position_; }

  // A player with no move outranks a draw.
  std::optional<game::Outcome> outcome() const;
  std::optional<game::Outcome> outcome_after(const Move& move) const;

  // Plies until the nearest counting rule draws the game, once ten or fewer are left.
  std::optional<int> plies_to_draw() const;

  // Takes a legal move, even after a draw: records do play on.
  void play(const Move& move);

 private:
  const Variant* variant_;
  Position position_;
};

}  // namespace crownhead::draughts
