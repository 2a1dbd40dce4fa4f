// A game so far. The engine needs its moves, as well as its position, for the draw rules.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/draughts/rules/position.hpp"
#include "games/draughts/rules/position_history.hpp"

namespace crownhead::engine {

using draughts::Move;
using draughts::Position;
using draughts::Side;
using draughts::Variant;

class Line {
 public:
  explicit Line(const Variant& variant) : Line(variant, start_position(variant)) {}
  Line(const Variant& variant, const Position& start)
      : start_(start), position_(start), variant_(&variant) {}

  const Variant& variant() const { return *variant_; }
  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  std::span<const Move> moves() const { return moves_; }

  // Takes a legal move.
  void play(const Move& move);

  // Moves that go on from here, as PDN text.
  std::vector<std::string> texts_of(std::span<const Move> sequel) const;

 private:
  Position start_;
  Position position_;
  const Variant* variant_;
  std::vector<Move> moves_;
};

// One who has seen all of its moves.
draughts::PositionHistory history_of(const Line& line);

// The engine knows no house rules. Fails with "house_rules" for a variant that has any.
Result<> check_playable(const Variant& variant);

// An empty `fen` is the usual start. `moves` is PDN move text with spaces between. It also fails
// as `check_playable` does.
Result<Line> read_line(const Variant& variant, std::string_view fen, std::string_view moves = {});

}  // namespace crownhead::engine
