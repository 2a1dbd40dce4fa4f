#include "server/store/puzzles/stock.hpp"

#include <cmath>

#include <fmt/format.h>

#include "games/catalogue/catalogue.hpp"
#include "games/catalogue/puzzles.hpp"
#include "server/store/locks.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::store {
namespace {

constexpr std::int64_t bit_of(std::size_t theme) { return std::int64_t{1} << theme; }

std::int64_t theme_bits(const game::Puzzle& puzzle) {
  std::int64_t bits = 0;
  for (std::size_t theme = 0; theme < game::puzzle_themes.size(); ++theme) {
    if (std::ranges::count(puzzle.themes, game::puzzle_themes[theme]) > 0) bits |= bit_of(theme);
  }
  return bits;
}

std::string solution_text(const game::Puzzle& puzzle) {
  return fmt::format("{}", fmt::join(puzzle.solution, " "));
}

void insert_puzzle(Connection& db, const rating::Policy& policy, const game::Puzzle& puzzle) {
  const auto [rating, deviation, volatility] = rating::new_puzzle(policy, puzzle.rating);
  db.send(
      "INSERT INTO puzzles (id, game, fen, solution, themes, rating, deviation, volatility)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7, $8)"
      " ON CONFLICT (id) DO UPDATE SET solution = $4, themes = $5",
      {id_of(puzzle), puzzle.game, puzzle.fen, solution_text(puzzle), theme_bits(puzzle), rating,
       deviation, volatility});
}

void read_rated_puzzles(Rows rows, std::vector<RatedPuzzle>& puzzles) {
  while (rows.next()) {
    auto& [id, puzzle, glicko, plays] = puzzles.emplace_back();
    rows.read(id, puzzle.game, puzzle.fen, glicko.rating, glicko.deviation, glicko.volatility,
              plays);
    for (auto moves = rows.get<std::string_view>(); !moves.empty();) {
      puzzle.solution.emplace_back(take_until(moves, ' '));
    }
    const auto bits = rows.get<std::int64_t>();
    for (std::size_t theme = 0; theme < game::puzzle_themes.size(); ++theme) {
      if ((bits & bit_of(theme)) != 0) puzzle.themes.emplace_back(game::puzzle_themes[theme]);
    }
  }
}

std::map<std::string_view, ShippedSet> read_shipped_sets() {
  std::map<std::string_view, ShippedSet> sets;
  for (const game::Game* game : catalogue::games()) {
    const std::string_view text = catalogue::shipped_puzzles(game->id());
    auto puzzles = game::read_puzzles(text);
    if (!puzzles || puzzles->empty()) continue;
    ShippedSet& set = sets[game->id()] = {.checksum = accounts::hash_token(text)};
    for (game::Puzzle& puzzle : *puzzles) set.puzzles[id_of(puzzle)] = puzzle;
  }
  return sets;
}

}  // namespace

const ShippedSet& shipped_set(std::string_view game) {
  static const auto sets = read_shipped_sets();
  static const ShippedSet none;
  const auto found = sets.find(game);
  return found == sets.end() ? none : found->second;
}

bool has_shipped_set(Connection& db, std::string_view game) {
  const ShippedSet& set = shipped_set(game);
  return set.puzzles.empty() ||
         db.exists("SELECT 1 FROM puzzle_sets WHERE checksum = $1", {set.checksum});
}

void add_shipped_set(Connection& db, const rating::Policy& policy, std::string_view game) {
  if (has_shipped_set(db, game)) return;
  lock_topic(db, "puzzles");
  const ShippedSet& set = shipped_set(game);
  if (db.run("INSERT INTO puzzle_sets (checksum) VALUES ($1) ON CONFLICT DO NOTHING",
             {set.checksum}) == 0) {
    return;
  }
  for (const auto& [id, puzzle] : set.puzzles) insert_puzzle(db, policy, puzzle);
}

bool add_puzzle(Connection& db, const rating::Policy& policy, const game::Puzzle& puzzle) {
  if (db.exists("SELECT 1 FROM puzzles WHERE id = $1"
                " UNION ALL SELECT 1 FROM puzzles WHERE game = $2 AND solution = $3",
                {id_of(puzzle), puzzle.game, solution_text(puzzle)})) {
    return false;
  }
  insert_puzzle(db, policy, puzzle);
  return true;
}

std::optional<RatedPuzzle> find_puzzle(Connection& db, const rating::Policy& policy,
                                       std::string_view id) {
  std::vector<RatedPuzzle> found;
  read_rated_puzzles(
      db.query("SELECT id, game, fen, rating, deviation, volatility, plays, solution,"
               "       themes FROM puzzles WHERE id = $1",
               {id}),
      found);
  if (!found.empty()) return found.front();
  for (const game::Game* game : catalogue::games()) {
    const auto& shipped = shipped_set(game->id()).puzzles;
    if (const auto one = shipped.find(id); one != shipped.end()) {
      return RatedPuzzle{one->first, one->second, rating::new_puzzle(policy, one->second.rating)};
    }
  }
  return std::nullopt;
}

std::vector<RatedPuzzle> load_nearest(Connection& db, const PuzzleWish& wish, std::size_t most) {
  const std::int64_t bits = wish.theme ? bit_of(*wish.theme) : 0;
  std::vector<RatedPuzzle> puzzles;
  for (const Sql one_side : {
           Sql("SELECT id, game, fen, rating, deviation, volatility, plays, solution, themes"
               " FROM puzzles WHERE game = $1 AND rating >= $2 AND (themes & $3) = $3"
               "   AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE player = $4 AND puzzle = id)"
               " ORDER BY rating LIMIT $5"),
           Sql("SELECT id, game, fen, rating, deviation, volatility, plays, solution, themes"
               " FROM puzzles WHERE game = $1 AND rating < $2 AND (themes & $3) = $3"
               "   AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE player = $4 AND puzzle = id)"
               " ORDER BY rating DESC LIMIT $5"),
       }) {
    read_rated_puzzles(db.query(one_side, {wish.game, wish.rating, bits, wish.untried_by, most}),
                       puzzles);
  }
  std::ranges::sort(puzzles, {}, [&](const RatedPuzzle& one) {
    return std::abs(one.glicko.rating - wish.rating);
  });
  puzzles.resize(std::min(puzzles.size(), most));
  return puzzles;
}

PuzzleCount count_puzzles(Connection& db, std::string_view game) {
  PuzzleCount count;
  Rows rows =
      db.query("SELECT themes, count(*) FROM puzzles WHERE game = $1 GROUP BY themes", {game});
  while (rows.next()) {
    const auto bits = rows.get<std::int64_t>();
    const auto puzzles = rows.get<std::int64_t>();
    count.all += puzzles;
    for (std::size_t theme = 0; theme < count.by_theme.size(); ++theme) {
      if ((bits & bit_of(theme)) != 0) count.by_theme[theme] += puzzles;
    }
  }
  return count;
}

}  // namespace crownhead::store
