#include "base/processor.hpp"
#include "games/chess/rules/generator.hpp"
#include "games/chess/rules/moves.hpp"

namespace crownhead::chess {
namespace {

struct MoveCount {
  std::uint64_t moves = 0;

  [[HOT_PATH]] void piece(Kind /*kind*/, Square /*from*/, Bitboard targets) {
    moves += count(targets);
  }
  [[HOT_PATH]] void special(const Move& /*move*/) { ++moves; }

  [[HOT_PATH]] void pawns(Bitboard targets, int /*step*/) {
    moves += count(targets);
    if ((targets & end_ranks) != 0) [[unlikely]] {
      moves += (promotions.size() - 1) * count(targets & end_ranks);
    }
  }
};

template <Side Us>
[[WITH_AVX2, gnu::noinline]] std::uint64_t count_moves(const Position& position) {
  MoveCount sink;
  Generator(position, Us, sink).run();
  return sink.moves;
}

template <Side Us>
[[WITH_AVX2, gnu::noinline]] std::uint64_t count_leaves(const Position& position, int depth);

template <Side Us>
struct Descent {
  const Position& position;
  int depth;
  std::uint64_t leaves = 0;

  [[HOT_PATH]] void operator()(const Move& move) {
    const Position next = play(position, move, Us);
    leaves += depth == 2 ? count_moves<opponent_of(Us)>(next)
                         : count_leaves<opponent_of(Us)>(next, depth - 1);
  }
};

template <Side Us>
[[WITH_AVX2, gnu::noinline]] std::uint64_t count_leaves(const Position& position, int depth) {
  if (depth == 1) return count_moves<Us>(position);
  EachMove<Descent<Us>> sink{{position, depth}};
  Generator(position, Us, sink).run();
  return sink.visit.leaves;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  if (this_processor() == Processor::too_old) {
    std::uint64_t leaves = 0;
    for (const Move& move : legal_moves(position))
      leaves += perft(play(position, move), depth - 1);
    return leaves;
  }
  return position.turn == Side::white ? count_leaves<Side::white>(position, depth)
                                      : count_leaves<Side::black>(position, depth);
}

}  // namespace crownhead::chess
