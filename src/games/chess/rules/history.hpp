// A position with as much of its past as can come again, and how the game stands.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "games/chess/rules/position.hpp"
#include "games/game/outcome.hpp"

namespace crownhead::chess {

namespace ending {
inline constexpr game::Ending checkmate{"checkmate"};
inline constexpr game::Ending stalemate{"stalemate"};
inline constexpr game::Ending insufficient_material{"insufficient_material"};
inline constexpr game::Ending repetition{"repetition"};
inline constexpr game::Ending move_rule{"move_rule"};
inline constexpr std::array all{checkmate, stalemate, insufficient_material, repetition,
                                move_rule};
}  // namespace ending

constexpr Seat seat_of(Side side) { return side == Side::white ? Seat{0} : Seat{1}; }
constexpr Side side_of(Seat seat) { return seat == Seat{0} ? Side::white : Side::black; }

class History {
 public:
  explicit History(const Position& start) : root_(start), now_(start) {}

  const Position& position() const { return now_; }

  // The position after the last capture, pawn's move or null move; and the moves since.
  const Position& root() const { return root_; }
  std::span<const Move> moves() const { return moves_; }

  void play(const Move& move);
  History after(const Move& move) const;

  // Draws need no claim.
  std::optional<game::Outcome> outcome() const;

  // Plies until the fifty moves are up, once ten moves or fewer are left.
  std::optional<int> plies_to_draw() const;

 private:
  int occurrences() const;

  Position root_;
  Position now_;
  std::vector<Move> moves_;
};

}  // namespace crownhead::chess
