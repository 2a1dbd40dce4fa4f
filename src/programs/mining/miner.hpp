// Finds at most one puzzle in each game, and none twice.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "games/game/puzzle.hpp"
#include "programs/mining/solution.hpp"

namespace crownhead::mining {

// A puzzle from a record was on the board. One from self-play may also be what a tempting move
// would have allowed, which is far more common. And as there are always more games, only two in
// five of those may be short.
enum class Source { records, self_play };

class Miner {
 public:
  // `nodes` confirm each of the solver's turns. A hundredth of them finds the puzzle.
  Miner(Analyst& analyst, std::uint64_t nodes, Source source)
      : analyst_(analyst), nodes_(nodes), source_(source) {}

  // No later puzzle will share a position or the solution with this one.
  void avoid(const Sequence& solution);

  // Of several, it takes one of the length that has been rarest so far.
  std::optional<game::Puzzle> puzzle_in(const Sequence& game);

 private:
  struct Candidate {
    const Place* before = nullptr;  // the opponent's last move, unless the game starts here
    Ply slip;                       // that move
    Sequence outline;
  };

  std::vector<Candidate> candidates_in(const Sequence& game);
  std::optional<Candidate> candidate_after(const Place* before, const Ply& slip);
  std::optional<Sequence> confirmed(const Candidate& candidate);
  bool has_given_one(const Sequence& game) const;
  bool is_short(const Sequence& solution) const;
  bool is_wanted(const Sequence& solution) const;
  game::Puzzle take(const Sequence& solution);

  Analyst& analyst_;
  std::uint64_t nodes_;
  Source source_;
  std::set<std::string> known_;  // FENs and solutions
  std::map<std::size_t, int> taken_by_length_;
  int taken_ = 0;
  int short_ones_ = 0;
};

}  // namespace crownhead::mining
