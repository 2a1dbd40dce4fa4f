#include "arena/duel.hpp"

#include <atomic>
#include <mutex>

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

Standing play_pairs(const Schedule& schedule, const PairPlayer& play_pair) {
  Standing standing;
  std::mutex standing_lock;
  std::atomic<std::size_t> next = 0;
  engine::run_together(schedule.threads, [&](int) {
    for (std::size_t index = next++; index < schedule.pairs; index = next++) {
      Random seeds(Random(schedule.seed)() + index);
      const auto [as_mover, as_other] = play_pair(index, seeds);

      const std::lock_guard guard(standing_lock);
      standing.add_pair(as_mover, as_other);
      if (schedule.on_pair) schedule.on_pair(standing);
    }
  });
  return standing;
}

Standing play(const Duel& duel) {
  const Schedule schedule{duel.openings.size(), duel.seed, duel.threads, duel.on_pair};
  return play_pairs(schedule, [&](std::size_t index, Random& seeds) {
    const engine::Line& opening = duel.openings[index];
    const Outcome as_mover = play_game(opening, duel.first, duel.second, seeds());
    return std::pair(as_mover, reversed(play_game(opening, duel.second, duel.first, seeds())));
  });
}

}  // namespace crownhead::arena
