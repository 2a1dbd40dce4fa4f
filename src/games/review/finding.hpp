// What a review finds of a move, and what that says of its player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/game/engine_score.hpp"
#include "games/game/side.hpp"

namespace crownhead::review {

using engine::Score;
using game::Side;

inline constexpr std::size_t max_plies = 1000;

// Fails with "too_long".
Result<> check_length(std::size_t plies);

// The share of the points that a player can expect, in thousandths.
using Chances = int;

inline constexpr Chances certain = 1000;

struct Prospects {
  Score score = engine::drawn;
  Chances chances = certain / 2;

  Prospects for_opponent() const { return {-score, certain - chances}; }

  bool operator==(const Prospects&) const = default;
};

// `trebling` is the lead that trebles the odds in this game.
Prospects prospects_of(Score score, Score trebling);

// Also the other way round.
inline Prospects for_white(Prospects own, Side side) {
  return side == Side::white ? own : own.for_opponent();
}

enum class Grade : std::uint8_t { forced, best, good, inaccuracy, mistake, blunder };

constexpr bool is_error(Grade grade) { return grade >= Grade::inaccuracy; }

std::string_view name_of(Grade grade);

// `?!`, `?` or `??`; empty if it is no error.
std::string_view mark_of(Grade grade);

// None if the game was as good as won after the move, or as good as lost before it.
Chances chances_lost(Prospects before, Prospects after);

// Of a move that was neither forced nor the best.
Grade grade_for(Chances lost);

// In draughts: a sacrifice, and captures that the opponent can't refuse, which win material or the
// game.
struct Shot {
  int given = 0;  // pieces
  int taken = 0;
  bool crowns = false;
  bool wins = false;  // the game
};

// Why a move was an error, in terms that a player can see on the board.
struct Cause {
  std::optional<Shot> missed;
  std::optional<Shot> allowed;
  int dropped = 0;  // pieces that are simply lost

  // In chess. A mate is counted in the winner's moves.
  int missed_mate = 0;
  int allowed_mate = 0;
  bool loses_material = false;
};

struct Finding {
  Side mover = Side::white;
  Grade grade = Grade::good;
  Prospects before;                 // for the mover, with the best play
  Prospects after;                  // for the mover, after the move that was played
  std::vector<std::string> best;    // as much of the best play instead as makes the point
  std::vector<std::string> answer;  // the same, after the move
  Cause cause;                      // only of an error
};

struct Tally {
  std::optional<int> accuracy;  // in percent; none if no move counted
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

Tally tally_of(Side side, std::span<const Finding> findings);

}  // namespace crownhead::review
