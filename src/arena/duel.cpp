#include "arena/duel.hpp"

#include <atomic>
#include <mutex>

#include "base/random.hpp"
#include "draughts/referee.hpp"
#include "engine/threads.hpp"

namespace crownhead::arena {

Outcome play_game(engine::Line line, const Player& mover, const Player& other,
                  std::uint64_t seed) {
  draughts::Referee referee(line.variant(), line.start());
  for (const engine::Move& move : line.moves()) referee.play(move);

  const engine::Side side = line.position().turn;
  while (!referee.outcome()) {
    const engine::Move move = (line.position().turn == side ? mover : other)(line, seed);
    referee.play(move);
    line.play(move);
  }
  const auto winner = referee.outcome()->winner;
  if (!winner) return Outcome::draw;
  return winner == seat_of(line.variant(), side) ? Outcome::win : Outcome::loss;
}

Standing play(const Duel& duel) {
  Standing standing;
  std::mutex standing_lock;
  std::atomic<std::size_t> next = 0;
  engine::run_together(duel.threads, [&](int) {
    for (std::size_t index = next++; index < duel.openings.size(); index = next++) {
      Random seeds(Random(duel.seed)() + index);
      const engine::Line& opening = duel.openings[index];
      const Outcome as_mover = play_game(opening, duel.first, duel.second, seeds());
      const Outcome as_other = reversed(play_game(opening, duel.second, duel.first, seeds()));

      const std::lock_guard guard(standing_lock);
      standing.add_pair(as_mover, as_other);
      if (duel.on_pair) duel.on_pair(standing);
    }
  });
  return standing;
}

}  // namespace crownhead::arena
