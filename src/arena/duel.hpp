// Games between two players, in pairs: each opening is played once from each side.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "arena/player.hpp"
#include "arena/standing.hpp"
#include "engine/line.hpp"

namespace crownhead::arena {

// To the end, by the variant's rules alone. The outcome is `mover`'s, who has the first turn.
Outcome play_game(engine::Line line, const Player& mover, const Player& other, std::uint64_t seed);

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
