#include "server/library/games.hpp"

#include <fmt/core.h>

#include "site/accounts/unicode.hpp"

namespace crownhead::library {
namespace {

using Words = std::array<std::string, most_search_words>;

// Those that are not given are empty, which every text holds.
Result<Words> words_of(std::string_view name, std::string_view text) {
  std::string folded = accounts::folded_for_search(text);
  std::ranges::replace_if(folded, [](char letter) { return letter == ',' || letter == '.'; }, ' ');
  std::vector<std::string_view> given;
  for (std::string_view rest = folded; !rest.empty();) given.push_back(take_until(rest, ' '));
  std::erase(given, "");
  // As in "J. C. van der Wal", where the initials tell least.
  if (given.size() > most_search_words)
    std::erase_if(given, [](auto word) { return word.size() == 1; });
  if (given.size() > most_search_words) {
    return Error{
        "bad_query",
        fmt::format("The parameter \"{}\" may have at most {} words.", name, most_search_words),
        because("words", {{"most", most_search_words}})};
  }
  Words words;
  std::ranges::copy(given, words.begin());
  return words;
}

void change_size(Connection& db, std::string_view game, std::int64_t change) {
  db.send(
      "INSERT INTO library_sizes (game, games) VALUES ($1, $2)"
      " ON CONFLICT (game) DO UPDATE SET games = library_sizes.games + $2",
      {game, change});
}

}  // namespace

void add_entries(Connection& db, std::span<const Entry* const> entries) {
  std::map<std::string_view, std::int64_t> added;
  for (const Entry* entry : entries) {
    const auto& [id, game, players, event, date, score, plies] = entry->heading;
    db.send(
        "INSERT INTO library_games (id, fingerprint, game, year, folded_players, folded_event)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        {id, entry->fingerprint, game, entry->year, entry->folded_players, entry->folded_event});
    db.send(
        "INSERT INTO library_records"
        " (id, first_player, second_player, event, date, score, plies, record)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        {id, players[0], players[1], event, date, score, plies, entry->record});
    add_opening(db, Shelf::library, entry->opening);
    ++added[game];
  }
  for (const auto& [game, count] : added) change_size(db, game, count);
}

std::int64_t remove_games(Connection& db, Run run) {
  std::map<std::string, std::int64_t> removed;
  for (store::Rows rows = db.query("SELECT game FROM library_games WHERE id BETWEEN $1 AND $2",
                                   {run.first, run.last});
       rows.next();) {
    ++removed[rows.get<std::string>()];
  }
  for (const auto& [game, count] : removed) change_size(db, game, -count);
  db.send("DELETE FROM library_records WHERE id BETWEEN $1 AND $2", {run.first, run.last});
  db.send("DELETE FROM openings WHERE shelf = $3 AND id BETWEEN $1 AND $2",
          {run.first, run.last, Shelf::library});
  return db.run("DELETE FROM library_games WHERE id BETWEEN $1 AND $2", {run.first, run.last});
}

Result<std::vector<Heading>> find_games(Connection& db, const Search& search) {
  const auto player = words_of("player", search.player);
  const auto event = words_of("event", search.event);
  if (!player || !event) return player ? event.error() : player.error();

  std::string sql =
      "SELECT id FROM library_games"
      " WHERE id > $1 AND ($3 IS NULL OR year = $3) AND ($4 IS NULL OR game = $4)";
  for (std::size_t place = 0; place < 2 * most_search_words; ++place) {
    sql += fmt::format(" AND (${0} = '' OR {1}({2}, ${0}) > 0)", 5 + place, db.finder(),
                       place < most_search_words ? "folded_players" : "folded_event");
  }
  sql += " ORDER BY id LIMIT $2";
  const auto& [p1, p2, p3, p4] = *player;
  const auto& [e1, e2, e3, e4] = *event;
  const auto ids = db.query_once(sql, {search.after, search.limit, search.year, search.game, p1,
                                       p2, p3, p4, e1, e2, e3, e4})
                       .column<GameId>();
  std::vector<Heading> found;
  found.reserve(ids.size());
  for (const GameId id : ids) found.push_back(find_heading(db, id).value());
  return found;
}

std::optional<Heading> find_heading(Connection& db, GameId id) {
  store::Rows row = db.query(
      "SELECT game, first_player, second_player, event, date, score, plies"
      " FROM library_games JOIN library_records USING (id) WHERE id = $1",
      {id});
  if (!row.next()) return std::nullopt;
  Heading one{.id = id};
  row.read(one.game, one.players[0], one.players[1], one.event, one.date, one.score, one.plies);
  return one;
}

std::optional<std::string> find_record(Connection& db, GameId id) {
  return db.value<std::string>("SELECT record FROM library_records WHERE id = $1", {id});
}

std::map<std::string, std::int64_t> load_sizes(Connection& db) {
  std::map<std::string, std::int64_t> sizes;
  for (store::Rows rows = db.query("SELECT game, games FROM library_sizes WHERE games > 0");
       rows.next();) {
    const auto game = rows.get<std::string>();
    rows.read(sizes[game]);
  }
  return sizes;
}

}  // namespace crownhead::library
