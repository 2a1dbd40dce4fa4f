#include "arena/openings.hpp"

#include <cstdlib>
#include <set>
#include <string>

#include "base/random.hpp"
#include "draughts/fen.hpp"
#include "draughts/moves.hpp"
#include "engine/level.hpp"

namespace crownhead::arena {
namespace {

using namespace engine;

constexpr int fewest_plies = 4;
constexpr Level judge{.nodes = 5'000, .noise = 0};
constexpr Score greatest_lead = 40;

// So many failures in a row show that the openings of one length are nearly used up.
constexpr int patience = 20;

Line random_line(const Variant& variant, int plies, Random& random) {
  Line line(variant);
  for (int ply = 0; ply < plies; ++ply) {
    const auto moves = legal_moves(variant, line.position());
    if (!moves.empty()) line.play(moves[random.below(moves.size())]);
  }
  return line;
}

bool is_fair(const Line& line) {
  const Report report = think_at(judge, 0, line, {.purpose = Purpose::analyse});
  return std::abs(report.score) <= greatest_lead;
}

}  // namespace

std::vector<Line> draw_openings(const Variant& variant, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Line> openings;
  std::set<std::string> seen;
  int plies = fewest_plies;
  for (int failures = 0; openings.size() < count;) {
    Line line = random_line(variant, plies, random);
    if (seen.insert(write_fen(variant, line.position())).second && is_fair(line)) {
      openings.push_back(std::move(line));
      failures = 0;
    } else if (++failures == patience) {
      ++plies;
      failures = 0;
    }
  }
  return openings;
}

}  // namespace crownhead::arena
