// What makes a position a puzzle, whatever the game and the engine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "programs/mining/analyst.hpp"

namespace crownhead::mining {

// A move wins if it trebles the odds, as a man or two pawns do. To be taken a puzzle must be well
// clear of that on both sides, since a deeper search moves every score a little.
inline constexpr review::Chances winning = 750;
inline constexpr review::Chances clearly_winning = 810;
inline constexpr review::Chances clearly_not_winning = 610;

review::Chances chances_of(const Opinion& opinion, const Analyst& analyst);

// Moves from a position. In a puzzle the solver has the first and the last.
struct Sequence {
  Place start;
  std::vector<Ply> plies;

  const Place& before(std::size_t ply) const { return ply == 0 ? start : plies[ply - 1].after; }
  std::size_t solver_moves() const { return (plies.size() + 1) / 2; }
};

// Both fail if the position or a move is not legal.
Result<Sequence> sequence_of(const Analyst& analyst, std::string_view fen,
                             std::span<const std::string> moves);

Result<Sequence> sequence_of(const Analyst& analyst, const review::MainLine& game);

// The player to move has several moves, and no capture or check to attend to.
bool is_real_choice(const Place& place);

// The line from `start` in which one move clearly wins at each of the solver's turns, and no other
// comes near, as far as the plain gain. None if there is no such line, or its first move is no
// real choice, or simply takes something.
std::optional<Sequence> solution_from(Analyst& analyst, const Place& start, std::uint64_t nodes);

// The same, if `opinion` is right and no other move wins. It takes no search.
std::optional<Sequence> outline_of(const Analyst& analyst, const Place& start,
                                   const Opinion& opinion);

// Why a search of `nodes` at each of the solver's turns does not bear the solution out, if it
// doesn't.
std::optional<std::string> flaw_in(Analyst& analyst, const Sequence& solution,
                                   std::uint64_t nodes);

}  // namespace crownhead::mining
