#include "site/tournament/ladder.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace crownhead::tournament {

std::vector<Rung> ladder_of(const rating::Policy& policy, std::span<const LadderGame> games) {
  constexpr std::string_view board = "ladder";
  std::map<PlayerId, rating::Ratings> ratings;
  for (const auto& [players, score, ended] : games) {
    const auto decisive = score == Score::first ? rating::Score::win : rating::Score::loss;
    const rating::RatedGame game{board, board,
                                 score == Score::draw ? rating::Score::draw : decisive, ended};
    const auto changes = rating::rate(policy, game, ratings[players[0]], ratings[players[1]]);
    rating::apply(changes[0], ratings[players[0]]);
    rating::apply(changes[1], ratings[players[1]]);
  }
  std::vector<Rung> ladder;
  ladder.reserve(ratings.size());
  for (const auto& [player, own] : ratings) {
    ladder.push_back({player, rating::stored(policy, own, board)});
  }
  std::ranges::sort(ladder, std::greater{}, [&](const Rung& rung) {
    return std::tuple{!rating::is_provisional(policy, rung.rating), rung.rating.glicko.rating,
                      -number_of(rung.player)};
  });
  return ladder;
}

}  // namespace crownhead::tournament
