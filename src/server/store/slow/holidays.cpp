#include "server/store/slow/holidays.hpp"

#include "server/store/slow/waits.hpp"

namespace crownhead::store {
namespace {

constexpr Millis holidays_kept = std::chrono::days{400};

}  // namespace

Rows ask_holidays(Connection& db, PlayerId player) {
  return db.query("SELECT began_at, ends_at FROM holidays WHERE player = $1 ORDER BY began_at",
                  {player});
}

match::Stoppages read_holidays(Rows rows) {
  match::Stoppages holidays;
  while (rows.next()) {
    auto& [from, to] = holidays.emplace_back();
    rows.read(from, to);
  }
  return holidays;
}

void add_holiday(Connection& db, PlayerId player, match::Stoppage holiday) {
  db.send("DELETE FROM holidays WHERE player = $1 AND ends_at < $2",
          {player, holiday.from - holidays_kept});
  db.send("INSERT INTO holidays (player, began_at, ends_at) VALUES ($1, $2, $3)",
          {player, holiday.from, holiday.to});
  // The deadline will come near a second time.
  db.send(
      "UPDATE slow_matches SET is_warned = 0 WHERE (match, mover) IN"
      " (SELECT match, seat FROM seats WHERE player = $1 AND ended_at IS NULL)",
      {player});
  look_at_matches_of(db, player);
}

// Each holiday costs at least a day, which also bounds their number.
void end_holiday(Connection& db, PlayerId player, Instant now) {
  db.send(
      "UPDATE holidays SET ends_at = CASE WHEN began_at < $2 THEN $2 ELSE began_at + 1 END"
      " WHERE player = $1 AND ends_at > $2",
      {player, now});
  look_at_matches_of(db, player);
}

}  // namespace crownhead::store
