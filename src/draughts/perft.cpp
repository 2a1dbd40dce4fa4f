#include "draughts/perft.hpp"

#include "draughts/generator/dispatch.hpp"
#include "draughts/generator/generator.hpp"
#include "draughts/moves.hpp"

// The program runs on any x86-64, so instructions that the first ones lack are chosen at run time.
#ifdef __x86_64__
#define WITH_BIT_INSTRUCTIONS [[gnu::target("popcnt,bmi,bmi2")]]
#else
#define WITH_BIT_INSTRUCTIONS
#endif

namespace crownhead::draughts {
namespace {

bool has_bit_instructions() {
#ifdef __x86_64__
  return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
#else
  return true;
#endif
}

// `depth` is 2 or more.
template <typename Rules>
WITH_BIT_INSTRUCTIONS std::uint64_t count_leaves(Rules rules, const PlacementOf<Rules>& placement,
                                                 int depth) {
  List<PlacementOf<Rules>, 64> children;
  for_each_move(rules, placement, [&](const PlyOf<Rules>& ply) {
    children.push_back(after(rules.variant(), placement, ply));
  });
  std::uint64_t leaves = 0;
  if (depth == 2) {
    for (const auto& child : children) leaves += count_moves(rules.opponent(), child);
  } else {
    for (const auto& child : children) leaves += count_leaves(rules.opponent(), child, depth - 1);
  }
  return leaves;
}

}  // namespace

std::uint64_t perft(const Variant& variant, const Position& position, int depth) {
  if (depth <= 0) return 1;
  if (depth >= 2 && has_bit_instructions()) {
    return with_rules(variant, position.turn, [&]<typename Rules>(const Rules& rules) {
      return count_leaves(rules, placement_of<BitsOf<Rules>>(position), depth);
    });
  }
  const MoveList moves = legal_moves(variant, position);
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  for (const Move& move : moves)
    leaves += perft(variant, play(variant, position, move), depth - 1);
  return leaves;
}

}  // namespace crownhead::draughts
