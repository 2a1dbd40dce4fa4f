// Why a move that someone tried is not legal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/draughts/rules/moves.hpp"

namespace crownhead::draughts {

enum class Fault : std::uint8_t {
  already_crowned,  // which has won the game
  no_piece,
  not_your_piece,
  piece_is_stuck,
  square_is_taken,
  out_of_reach,  // no piece of this kind moves like that, or the way is blocked
  man_moves_backward,
  man_steps_sideways,
  broken_line,  // a man was sent further than a step, and not along a line of its own men
  captures_diagonally,
  lands_too_far,
  man_captures_backward,
  man_takes_king,
  jumps_twice,
  turns_back,
  king_move_limit,
  must_capture,
  must_go_on,
  must_land_to_go_on,
  most_pieces,
  greatest_value,
  king_captures_first,
  most_kings,
  earliest_kings,
};

struct Explanation {
  Fault fault;
  Square square;       // where the attempt went wrong
  int required = 0;    // pieces (most_pieces), kings (most_kings) or moves (king_move_limit)
  SquareSet movers{};  // the pieces that have a legal move

  bool operator==(const Explanation&) const = default;
};

// `stops` is a piece's square and then any squares that it was sent to. None if they fit a legal
// move, or if they are just the square of a piece that has one.
std::optional<Explanation> explain(const Variant& variant, const Position& position, Stops stops);

// The enumerator's own name, such as "must_capture".
std::string_view code_of(Fault fault);

// A sentence that states the rule to someone who has not met it.
std::string describe(const Variant& variant, const Explanation& explanation);

}  // namespace crownhead::draughts
