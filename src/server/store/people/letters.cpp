#include "server/store/people/letters.hpp"

#include "server/store/people/challenges.hpp"
#include "server/store/people/relations.hpp"
#include "server/store/pushes.hpp"
#include "server/store/slow/waits.hpp"

namespace crownhead::store {

void send_letter(Connection& db, PlayerId to, const Letter& letter) {
  const std::int64_t id = db.insert(
      "INSERT INTO letters (player, kind, at, match, sender, words, is_read, subject)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
      {to, letter.kind, letter.at, letter.match, letter.sender, letter.text, letter.is_read,
       letter.subject});
  if (letter.match && letter.kind != "void") queue_pushes(db, to, id, letter.at);
}

void tell_entrants_of_start(Connection& db, TournamentId tournament, Instant now) {
  const auto before = db.value<std::int64_t>("SELECT max(id) FROM letters").value_or(0);
  db.send(
      "INSERT INTO letters (player, kind, at, words, is_read, subject)"
      " SELECT player, 'tournament', $2, '', 1, $1 FROM entrants"
      " WHERE tournament = $1 AND is_in = 1",
      {tournament, now});
  queue_pushes_about(db, tournament, before, now);
}

void tell_of_request(Connection& db, PlayerId officer, ClubId club, PlayerId applicant,
                     Instant now) {
  db.send("DELETE FROM letters WHERE player = $1 AND sender = $2 AND subject = $3",
          {officer, applicant, club});
  send_letter(db, officer,
              {.kind = "club_request",
               .at = now,
               .sender = applicant,
               .subject = std::string(club.text())});
}

void forget_reminders(Connection& db, PlayerId to, MatchId match) {
  db.send("DELETE FROM letters WHERE player = $1 AND match = $2 AND kind IN ('turn', 'deadline')",
          {to, match});
}

void forget_challenge_letter(Connection& db, PlayerId to, PlayerId sender) {
  db.send("DELETE FROM letters WHERE player = $1 AND sender = $2 AND kind = 'challenge'",
          {to, sender});
}

void forget_challenge_letter(Connection& db, PlayerId to, MatchId match) {
  db.send("DELETE FROM letters WHERE player = $1 AND match = $2 AND kind = 'challenge'",
          {to, match});
}

Page<Letter> load_letters(Connection& db, PlayerId player, Window window) {
  Rows rows = db.query(
      "SELECT id, kind, at, match, sender, words, is_read, subject FROM letters WHERE player = $1"
      " ORDER BY id DESC LIMIT $3 OFFSET $2",
      {player, window.offset, window.limit});
  Page<Letter> page;
  page.total = *db.value<std::int64_t>("SELECT count(*) FROM letters WHERE player = $1", {player});
  while (rows.next()) {
    auto& [id, kind, at, match, sender, text, is_read, subject] = page.items.emplace_back();
    rows.read(id, kind, at, match, sender, text, is_read, subject);
  }
  return page;
}

void mark_read_through(Connection& db, PlayerId player, std::int64_t letter) {
  db.send("UPDATE letters SET is_read = 1 WHERE player = $1 AND id <= $2 AND is_read = 0",
          {player, letter});
}

void mark_match_read(Connection& db, PlayerId player, MatchId match) {
  db.send(
      "UPDATE letters SET is_read = 1 WHERE player = $1 AND match = $2"
      " AND kind NOT IN ('challenge', 'void')",
      {player, match});
}

service::Contacts load_contacts(Connection& db, PlayerId player) {
  Rows blocked_players = ask_blocked(db, player);
  Rows challenges = ask_challenges_to(db, player);
  Rows unread =
      db.query("SELECT count(*) FROM letters WHERE player = $1 AND is_read = 0", {player});
  protocol::SlowGames slow = load_slow_games(db, player);
  return {blocked_players.column<PlayerId>(),
          {*unread.value<std::int64_t>(), read_challenges(std::move(challenges))},
          std::move(slow)};
}

std::int64_t forget_old_letters(Connection& db, Instant now, int most) {
  return db.run("DELETE FROM letters WHERE id IN (SELECT id FROM letters WHERE at < $1 LIMIT $2)",
                {now - letters_last, most});
}

}  // namespace crownhead::store
