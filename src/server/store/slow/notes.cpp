#include "server/store/slow/notes.hpp"

namespace crownhead::store {

std::optional<Seat> find_slow_seat(Connection& db, MatchId match, PlayerId player) {
  return db.value<Seat>(
      "SELECT seat FROM seats WHERE match = $1 AND player + 0 = $2 AND is_slow = 1 ORDER BY seat",
      {match, player});
}

Notes load_notes(Connection& db, MatchId match, Seat seat) {
  Rows row =
      db.query("SELECT words, revision FROM notes WHERE match = $1 AND seat = $2", {match, seat});
  Notes notes{match};
  if (row.next()) row.read(notes.text, notes.revision);
  return notes;
}

std::vector<Notes> load_notes_by(Connection& db, PlayerId player) {
  Rows rows = db.query(
      "SELECT notes.match, words, revision FROM seats CROSS JOIN notes"
      " WHERE player = $1 AND notes.match = seats.match AND notes.seat = seats.seat ORDER BY 1",
      {player});
  std::vector<Notes> all;
  while (rows.next()) {
    auto& [match, text, revision] = all.emplace_back();
    rows.read(match, text, revision);
  }
  return all;
}

Result<Notes> save_notes(Connection& db, Seat seat, Notes notes) {
  Notes stored = load_notes(db, notes.match, seat);
  if (stored.text == notes.text) return stored;
  if (stored.revision != notes.revision) {
    return Error{"changed_elsewhere", "These notes were changed on another tab or device."};
  }
  db.send(
      "INSERT INTO notes (match, seat, words, revision) VALUES ($1, $2, $3, $4)"
      " ON CONFLICT (match, seat) DO UPDATE SET words = $3, revision = $4",
      {notes.match, seat, notes.text, ++notes.revision});
  return notes;
}

}  // namespace crownhead::store
