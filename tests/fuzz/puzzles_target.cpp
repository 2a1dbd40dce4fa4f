#include "games/catalogue/catalogue.hpp"
#include "games/game/puzzle.hpp"
#include "tests/fuzz/targets.hpp"

int fuzz_puzzles(const std::uint8_t* data, std::size_t size) {
  using namespace crownhead::game;
  using crownhead::fuzz::require;
  const auto puzzles = read_puzzles({reinterpret_cast<const char*>(data), size});
  if (!puzzles) return 0;

  for (const Puzzle& puzzle : *puzzles) {
    const auto game = find(crownhead::catalogue::games(), puzzle.game);
    if (!game) continue;
    const auto spelt = checked(puzzle, **game);
    if (!spelt) continue;
    const auto again = read_puzzles(line_of(*spelt));
    require(again && *again == std::vector{*spelt}, "what is written reads the same");
    const auto twice = checked(*spelt, **game);
    require(twice && *twice == *spelt, "a game keeps to its own spelling");
  }
  return 0;
}
