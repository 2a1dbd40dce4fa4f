#include "server/library/tally.hpp"

#include <algorithm>
#include <numeric>

namespace crownhead::library {

std::int64_t MoveTally::games() const {
  return std::accumulate(by_score.begin(), by_score.end(), std::int64_t{0});
}

void MoveTally::add_example(GameId id) {
  examples.insert(std::ranges::lower_bound(examples, id, std::greater()), id);
  if (examples.size() > most_examples) examples.pop_back();
}

void count_opening(Tally& tally, PositionKey position, const Opening& opening) {
  for (auto edge = opening.edges.begin(); edge != opening.edges.end(); ++edge) {
    if (position_of(*edge) != position || std::find(opening.edges.begin(), edge, *edge) != edge) {
      continue;
    }
    MoveTally& move = tally[move_of(*edge)];
    ++move.by_score.at(static_cast<std::size_t>(opening.score));
    move.add_example(opening.id);
  }
}

}  // namespace crownhead::library
