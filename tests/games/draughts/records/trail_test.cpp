#include "games/draughts/records/trail.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "tests/games/draughts/rules/support.hpp"

namespace crownhead::pdn {
namespace {

// A code is the move's place among those with the same ends, and then those ends.
std::vector<std::string> spellings_between(const records::Junction& junction,
                                           const draughts::Move& move) {
  const int ends = static_cast<int>(move.from) << 7 | static_cast<int>(move.to);
  std::vector<std::string> texts;
  for (int place = 0; place < 4; ++place) {
    texts.push_back(junction.spell(static_cast<records::MoveCode>(place << 14 | ends)));
  }
  return texts;
}

TEST(Trail, EachMoveOfARandomOpeningHasACodeOfItsOwn) {
  Random random(5);
  for (const draughts::Variant* variant : draughts::variants) {
    for (int round = 0; round < 20; ++round) {
      draughts::Position position = start_position(*variant);
      for (std::size_t ply = 0; ply <= records::opening_plies; ++ply) {
        const draughts::MoveList moves = legal_moves(*variant, position);
        if (moves.empty()) break;
        const draughts::Move move = moves[random.below(moves.size())];
        const std::string fen = write_fen(*variant, position);
        ASSERT_THAT(spellings_between(draughts::must(junction_at(*variant, fen)), move),
                    testing::Contains(move_text(*variant, position, move)))
            << variant->id << ' ' << fen;
        position = play(*variant, position, move);
      }
    }
  }
}

}  // namespace
}  // namespace crownhead::pdn
