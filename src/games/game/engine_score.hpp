// What an engine thinks that a position is worth to the player to move.
#pragma once

namespace crownhead::engine {

// In hundredths of a man or a pawn. Integers keep a search the same on every machine.
using Score = int;

inline constexpr Score drawn = 0;
inline constexpr Score won = 30'000;

// An evaluation stays within this. Anything greater is a proof.
inline constexpr Score best_guess = 20'000;

constexpr Score win_in(int plies) { return won - plies; }
constexpr Score loss_in(int plies) { return plies - won; }
constexpr bool is_win(Score score) { return score > best_guess; }
constexpr bool is_loss(Score score) { return score < -best_guess; }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }

// Of a decisive score.
constexpr int plies_to_end(Score score) { return score > 0 ? won - score : won + score; }

// The winner's.
constexpr int moves_to_end(Score score) { return (plies_to_end(score) + 1) / 2; }

}  // namespace crownhead::engine
