#include "server/store/shared/listings.hpp"

#include "site/lobby/join_code.hpp"

namespace crownhead::store {

Result<> add_listing(Connection& db, MatchId id, const match::Terms& terms) {
  if (terms.listed && !terms.clock.is_slow()) {
    db.send("INSERT INTO listings (match, game, strength) VALUES ($1, $2, 0)", {id, terms.game});
  } else if (!terms.code.empty() &&
             db.run("INSERT INTO listings (match, game, code) VALUES ($1, $2, $3)"
                    " ON CONFLICT DO NOTHING",
                    {id, terms.game, terms.code}) == 0) {
    return Error{"busy", "The join code that was drawn is in use. Try again."};
  }
  return Done{};
}

void strengthen_listing(Connection& db, MatchId id, double rating) {
  db.send("UPDATE listings SET strength = strength + $2 WHERE match = $1", {id, rating});
}

void remove_listing(Connection& db, MatchId id) {
  db.send("DELETE FROM listings WHERE match = $1", {id});
}

Result<MatchId> find_code(Connection& db, std::string_view code) {
  const auto found = db.value<MatchId>(
      "SELECT coalesce((SELECT match FROM listings WHERE code = $1),"
      "                (SELECT match FROM slow_matches WHERE code = $1 LIMIT 1))",
      {code});
  if (!found) return lobby::unknown_code();
  return *found;
}

Page<MatchId> load_listed(Connection& db, std::string_view game, Window window) {
  Rows rows = db.query(
      "SELECT match FROM listings WHERE strength IS NOT NULL AND $1 IN ('', game)"
      " ORDER BY strength DESC, match LIMIT $3 OFFSET $2",
      {game, window.offset, window.limit});
  const std::int64_t total = count_listed(db, game);
  return {rows.column<MatchId>(), total};
}

// With `strength IS NOT NULL`, SQLite would go through that index and look up each row's game.
std::int64_t count_listed(Connection& db, std::string_view game) {
  return *db.value<std::int64_t>("SELECT count(strength) FROM listings WHERE $1 IN ('', game)",
                                 {game});
}

}  // namespace crownhead::store
