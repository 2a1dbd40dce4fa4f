#include "server/library/explorer.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "server/library/index.hpp"

namespace crownhead::library {
namespace {

void describe_match(Connection& db, GameId id, Example& example) {
  store::Rows rows = db.query(
      "SELECT openings.match, name, ended_at FROM openings CROSS JOIN seats CROSS JOIN players"
      " WHERE shelf = $1 AND openings.id = $2 AND seats.match = openings.match"
      "   AND players.id = player ORDER BY seat",
      {Shelf::public_matches, id});
  for (std::string& name : example.heading.players) {
    Instant ended;
    if (!rows.next()) return;
    rows.read(example.match, name, ended);
    example.heading.date =
        fmt::format("{:%Y.%m.%d}", fmt::gmtime(static_cast<std::time_t>(unix_ms(ended) / 1000)));
  }
}

Example example_of(Connection& db, Shelf shelf, GameId id, Edge edge) {
  Example example;
  if (shelf == Shelf::library) example.heading = find_heading(db, id).value();
  if (shelf != Shelf::library) describe_match(db, id, example);
  visit_openings(db, shelf, {id, id}, [&](const Opening& opening) {
    example.heading.score = opening.score;
    example.ply = static_cast<int>(std::ranges::find(opening.edges, edge) - opening.edges.begin());
  });
  return example;
}

Tally tally_of(Connection& db, PositionKey position, const Source& source) {
  if (!source.player) return count_position(db, source.shelf, position);
  Tally tally;
  visit_public_openings_of(db, *source.player, source.seat, [&](const Opening& opening) {
    count_opening(tally, position, opening);
  });
  return tally;
}

}  // namespace

Exploration explore(Connection& db, const records::Junction& junction, const Source& source) {
  std::vector<std::pair<ExploredMove, Edge>> played;
  for (auto& [code, tally] : tally_of(db, junction.key, source)) {
    std::string move = junction.spell(code);
    if (move.empty()) continue;
    played.emplace_back(ExploredMove{std::move(move), std::move(tally)},
                        edge_of(junction.key, code));
  }
  std::ranges::sort(played, {}, [](const auto& one) {
    return std::pair(-one.first.tally.games(), std::string_view(one.first.move));
  });

  // One game of each move, then a second of each, and so on.
  Exploration found;
  for (std::size_t round = 0; round < most_examples; ++round) {
    for (const auto& [one, edge] : played) {
      if (round >= one.tally.examples.size() || found.examples.size() == most_examples) continue;
      found.examples.push_back(example_of(db, source.shelf, one.tally.examples[round], edge));
      found.examples.back().move = one.move;
    }
  }
  for (auto& [one, edge] : played) found.moves.push_back(std::move(one));
  return found;
}

}  // namespace crownhead::library
