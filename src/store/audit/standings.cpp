#include "store/audit/checks.hpp"

namespace crownhead::store::audit {
namespace {

void check_ratings(const Books& books) {
  books.report_rows(
      "SELECT format('player %d, %s', kept.player, kept.board),"
      "  format('The rating is %!.12g (deviation %!.12g, volatility %!.12g, games %d, last at "
      "%d), ',"
      "         kept.rating, kept.deviation, kept.volatility, kept.games, kept.last_played)"
      "  || iif(last.step IS NULL, 'but no step gave one.',"
      "     format('but step %d left %!.12g (%!.12g, %!.12g, %d, %d).', last.step, last.rating,"
      "            last.deviation, last.volatility, last.games, last.last_played))"
      " FROM ratings AS kept LEFT JOIN rating_changes AS last"
      "   ON last.player = kept.player AND last.board = kept.board AND last.step ="
      "      (SELECT step FROM rating_changes WHERE player = kept.player AND board = kept.board"
      "          AND withheld = 0 ORDER BY step DESC LIMIT 1)"
      " WHERE (kept.rating, kept.deviation, kept.volatility, kept.games, kept.last_played) IS NOT"
      "       (last.rating, last.deviation, last.volatility, last.games, last.last_played)");
  books.report_rows(
      "SELECT DISTINCT format('player %d, %s', player, board), 'The rating is missing.'"
      " FROM rating_changes AS change WHERE withheld = 0 AND NOT EXISTS"
      "   (SELECT 1 FROM ratings WHERE player = change.player AND board = change.board)");
}

void check_leaderboards(const Books& books) {
  books.report_rows(
      "SELECT format('player %d, %s', player, board),"
      "  format('The leaderboard band is %s, but should be %s.', coalesce(band, 'none'),"
      "         coalesce(due, 'none'))"
      " FROM (SELECT player, board, band, iif(status = 'account' AND games >="
      "         (SELECT leaderboard_games FROM rating_policies ORDER BY step DESC LIMIT 1),"
      "         CAST(rating AS INTEGER), NULL) AS due"
      "       FROM ratings CROSS JOIN players WHERE id = player)"
      " WHERE band IS NOT due");
  books.report_rows(
      "SELECT format('leaderboard %s, band %d', board, band),"
      "  format('The number of players is %d, but should be %d.', total(counted), total(listed))"
      " FROM (SELECT board, band, players AS counted, 0 AS listed FROM bands UNION ALL"
      "       SELECT board, band, 0, count(*) FROM ratings WHERE band IS NOT NULL"
      "       GROUP BY board, band)"
      " GROUP BY board, band HAVING total(counted) <> total(listed)");
}

}  // namespace

void check_standings(const Books& books) {
  check_ratings(books);
  check_leaderboards(books);
}

}  // namespace crownhead::store::audit
