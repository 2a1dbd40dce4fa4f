// Games between two players, in pairs: each opening is played once from each side.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "arena/player.hpp"
#include "arena/standing.hpp"
#include "base/random.hpp"
#include "engine/line.hpp"

namespace crownhead::arena {

// To the end, by the variant's rules alone. The outcome is `mover`'s, who has the first turn.
Outcome play_game(engine::Line line, const Player& mover, const Player& other, std::uint64_t seed);

// The first player's outcomes in one pair. Several threads may call it at once.
using PairPlayer = std::function<std::pair<Outcome, Outcome>(std::size_t index, Random& seeds)>;

struct Schedule {
  std::size_t pairs = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  std::function<void(const Standing&)> on_pair;  // called by one thread at a time
};

Standing play_pairs(const Schedule& schedule, const PairPlayer& play_pair);

struct Duel {
  Player first;
  Player second;
  std::span<const engine::Line> openings;
  std::uint64_t seed = 0;
  int threads = 1;
  std::function<void(const Standing&)> on_pair;  // called by one thread at a time
};

Standing play(const Duel& duel);

}  // namespace crownhead::arena
