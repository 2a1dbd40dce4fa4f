#include "server/store/slow/sweep.hpp"

#include "server/store/locks.hpp"
#include "server/store/matches.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/players.hpp"
#include "server/store/shared/mail.hpp"
#include "server/store/slow/holidays.hpp"
#include "server/store/slow/seeks.hpp"
#include "server/store/slow/waits.hpp"
#include "server/store/tournaments/following.hpp"

namespace crownhead::store {
namespace {

using service::Sweep;
using service::SweepAnswer;

// Each may be loaded next, among the writes of moves.
constexpr int most_looks_in_a_sweep = 25;

struct Look {
  MatchId match;
  match::Wait wait;
  bool is_warned = false;
};

std::optional<Instant> next_look(Connection& db) {
  return db.value<Instant>("SELECT min(look_at) FROM slow_matches");
}

void note_running(Connection& db, const Sweep& asked) {
  const auto last = db.value<Instant>("SELECT last_at FROM sweeps");
  if (!next_look(db) && !db.exists("SELECT 1 FROM slow_seeks LIMIT 1")) {
    if (last) db.send("DELETE FROM sweeps");
    return;
  }
  if (last >= asked.now) return;
  if (last && asked.now - *last > asked.longest_gap) {
    db.send("INSERT INTO outages (began_at, ended_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            {last, asked.now});
    // Seeks are few, so they are simply made younger.
    db.send("UPDATE slow_seeks SET since = CASE WHEN since < $1 THEN since + $2 - $1 ELSE $2 END",
            {last, asked.now});
  }
  db.send(
      "INSERT INTO sweeps (id, last_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET last_at = "
      "$1",
      {asked.now});
}

// A row that is locked is being changed by a move or a holiday.
std::vector<Look> due_looks(Connection& db, Instant now) {
  Rows rows = db.query({"SELECT mover, ply, since, allowance_ms, match, is_warned"
                        " FROM slow_matches WHERE look_at <= $1 ORDER BY look_at LIMIT $2",
                        "SELECT mover, ply, since, allowance_ms, match, is_warned"
                        " FROM slow_matches WHERE look_at <= $1 ORDER BY look_at LIMIT $2"
                        " FOR NO KEY UPDATE SKIP LOCKED"},
                       {now, most_looks_in_a_sweep});
  std::vector<Look> looks;
  while (rows.next()) {
    Look& look = looks.emplace_back(Look{.wait = read_wait(rows)});
    rows.read(look.match, look.is_warned);
  }
  return looks;
}

// Gives the time of the next look.
Instant look_at(Connection& db, Look& look, const Sweep& asked, SweepAnswer& answer) {
  const Seats seats = load_seats(db, look.match);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat] || find_player(db, *seats[seat]).value().may_play()) continue;
    answer.due.push_back({look.match, match::Forfeit{seat_at(seat)}});
    return asked.retry_at;
  }
  const auto mover = look.wait.mover ? seats.at(index_of(*look.wait.mover)) : std::nullopt;
  const Instant deadline =
      deadline_of(look.wait, load_outages(db, look.wait.since),
                  read_holidays(ask_holidays(db, mover.value_or(PlayerId{}))));
  if (deadline <= asked.now) {
    answer.due.push_back({look.match, match::Expire{look.wait.since}});
    return asked.retry_at;
  }
  if (!mover || look.is_warned) return deadline;
  const Instant warning = warning_of(look.wait, deadline, asked.day);
  if (warning > asked.now) return warning;

  look.is_warned = true;
  forget_reminders(db, *mover, look.match);
  send_letter(db, *mover, {.kind = "deadline", .at = asked.now, .match = look.match});
  answer.notified.push_back(*mover);
  return deadline;
}

}  // namespace

SweepAnswer sweep(Connection& db, const Sweep& asked) {
  if (!try_lock_topic(db, "sweep")) return {.next_look = asked.now};
  note_running(db, asked);
  SweepAnswer answer{.outages = load_outages(db, asked.outages_known_to)};
  for (Look& look : due_looks(db, asked.now)) {
    const Instant again = look_at(db, look, asked, answer);
    db.send("UPDATE slow_matches SET look_at = $2, is_warned = $3 WHERE match = $1",
            {look.match, again, look.is_warned});
  }
  sweep_seeks(db, asked, answer);
  for (const PlayerId player : answer.notified) mail_player(db, player);
  answer.next_look = next_look(db);
  answer.tournaments = due_tournaments(db, asked.node, asked.tournaments_due_by);
  return answer;
}

}  // namespace crownhead::store
