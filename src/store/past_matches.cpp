#include "store/past_matches.hpp"

#include "protocol/names.hpp"
#include "store/matches.hpp"

namespace crownhead::store {
namespace {

PastMatch read_past_match(Connection& db, Rows& row) {
  PastMatch past;
  row.read(past.id, past.game, past.clock.bank, past.clock.increment, past.stake, past.rated,
           past.ended_at, past.seat, past.rating_change, past.conclusion.winner);
  const auto reason = protocol::reason_named(row.get<std::string_view>());
  if (!reason) throw SqlFault(SqlFault::Cause::damaged, "a match ended for an unknown reason");
  past.conclusion.reason = *reason;

  for (const auto& player : load_seats(db, past.id)) {
    past.players.push_back(find_player(db, player.value()).value());
  }
  return past;
}

}  // namespace

Page<PastMatch> load_past_matches(Connection& db, PlayerId player, Audience audience,
                                  Window window) {
  const bool least_listed = audience == Audience::anyone;
  Page<PastMatch> page;
  page.total = *db.value<std::int64_t>(
      "SELECT count(*) FROM seats CROSS JOIN matches"
      " WHERE player = $1 AND id = match AND ending = 'finished' AND listed >= $2",
      {player, least_listed});
  Rows rows = db.query(
      "SELECT id, game, bank_ms, increment_ms, stake, rated, ended_at, seat,"
      "       (SELECT rating - old_rating FROM rating_changes"
      "        WHERE step = rating_step AND board = game AND rating_changes.seat = seats.seat),"
      "       winner, reason"
      " FROM seats CROSS JOIN matches"
      " WHERE player = $1 AND id = match AND ending = 'finished' AND listed >= $2"
      " ORDER BY ended_at DESC, match DESC, seat DESC LIMIT $4 OFFSET $3",
      {player, least_listed, window.offset, window.limit});
  while (rows.next()) page.items.push_back(read_past_match(db, rows));
  return page;
}

std::map<std::string, Tally> load_record(Connection& db, PlayerId player) {
  std::map<std::string, Tally> record;
  Tally& overall = record[std::string(rating::overall)];
  Rows rows = db.query(
      "SELECT game, count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner IS NULL),"
      "       count(*) FILTER (WHERE winner <> seat)"
      " FROM seats CROSS JOIN matches"
      " WHERE player = $1 AND id = match AND rating_step IS NOT NULL GROUP BY game",
      {player});
  while (rows.next()) {
    Tally& tally = record[rows.get<std::string>()];
    rows.read(tally.wins, tally.draws, tally.losses);
    overall.wins += tally.wins;
    overall.draws += tally.draws;
    overall.losses += tally.losses;
  }
  return record;
}

}  // namespace crownhead::store
