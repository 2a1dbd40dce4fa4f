#include "server/store/shared/mail.hpp"

namespace crownhead::store {

void mail_player(Connection& db, PlayerId player) {
  db.send(
      "INSERT INTO mail (node, player) SELECT id, $1 FROM nodes WHERE id IN"
      " (SELECT node FROM presence WHERE player = $1"
      "  UNION SELECT owner FROM seats CROSS JOIN match_heads"
      "  WHERE player = $1 AND ended_at IS NULL"
      "    AND live IN (0, 1, 2) AND match_heads.match = seats.match)",
      {player});
}

void mail_player_to(Connection& db, PlayerId player, NodeId node) {
  db.send("INSERT INTO mail (node, player) VALUES ($1, $2)", {node, player});
}

void mail_match_to(Connection& db, MatchId match, NodeId owner) {
  db.send("INSERT INTO mail (node, match) VALUES ($1, $2)", {owner, match});
}

// Mail is stamped with the round that takes it, since ids don't commit in their order.
void collect_mail(Connection& db, const service::Round& round, service::RoundAnswer& answer) {
  const NodeId node = round.from.id;
  db.send("DELETE FROM mail WHERE node = $1 AND round <= $2", {node, round.last_answered});
  Rows rows = db.query("UPDATE mail SET round = $2 WHERE node = $1 RETURNING player, match",
                       {node, round.from.round});
  while (rows.next()) {
    if (const auto player = rows.get<std::optional<PlayerId>>()) {
      answer.changed_players.push_back(*player);
    }
    if (const auto match = rows.get<std::optional<MatchId>>()) {
      answer.inherited_matches.push_back(*match);
    }
  }
}

}  // namespace crownhead::store
