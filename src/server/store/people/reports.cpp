#include "server/store/people/reports.hpp"

#include "server/protocol/commands.hpp"

namespace crownhead::store {
namespace {

constexpr int most_open_reports = 20;

std::vector<Report> read_reports(Rows rows) {
  std::vector<Report> reports;
  while (rows.next()) {
    auto& [id, reporter, player, category, reason, match, at, closed_at, study] =
        reports.emplace_back();
    rows.read(id, reporter, player, category, reason, match, at, closed_at, study);
  }
  return reports;
}

}  // namespace

Result<std::int64_t> add_report(Connection& db, const Report& report) {
  if (report.match && !db.exists("SELECT 1 FROM matches WHERE id = $1"
                                 " UNION ALL SELECT 1 FROM tournaments WHERE id = $1",
                                 {report.match})) {
    return protocol::unknown_match();
  }
  const auto took_part = [&] {
    return db.exists(
        "SELECT 1 FROM seats WHERE match = $1 AND player = $2"
        " UNION ALL SELECT 1 FROM entrants WHERE tournament = $1 AND player = $2"
        " UNION ALL SELECT 1 FROM tournaments WHERE id = $1 AND organiser = $2"
        " UNION ALL SELECT 1 FROM chat_lines WHERE match = $1 AND sender = $2",
        {report.match, report.player});
  };
  if (report.match && !took_part()) {
    return Error{"bad_request", "That player has neither played nor spoken in this match."};
  }
  int open = 0;
  for (const Report& earlier : load_reports_by(db, report.reporter)) {
    if (earlier.closed_at) continue;
    ++open;
    const bool is_same = earlier.player == report.player && earlier.match == report.match &&
                         earlier.study == report.study && earlier.reason == report.reason;
    if (is_same) return earlier.id;
  }
  if (open >= most_open_reports) {
    return Error{"too_many", "The moderators have many of your reports to read already.",
                 because("reports")};
  }
  return db.insert(
      "INSERT INTO reports (reporter, player, category, reason, match, at, study)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {report.reporter, report.player, report.category, report.reason, report.match, report.at,
       report.study});
}

Page<Report> load_open_reports(Connection& db, PlayerId reader, Window window) {
  return {
      read_reports(db.query(
          "SELECT id, reporter, player, category, reason, match, at, closed_at, study FROM reports"
          " WHERE closed_at IS NULL AND player <> $3 ORDER BY id LIMIT $2 OFFSET $1",
          {window.offset, window.limit, reader})),
      *db.value<std::int64_t>(
          "SELECT count(*) FROM reports WHERE closed_at IS NULL AND player <> $1", {reader})};
}

Page<Report> load_closed_reports(Connection& db, PlayerId reader, Window window) {
  return {
      read_reports(db.query(
          "SELECT id, reporter, player, category, reason, match, at, closed_at, study FROM reports"
          " WHERE closed_at IS NOT NULL AND player <> $3"
          " ORDER BY closed_at DESC, id DESC LIMIT $2 OFFSET $1",
          {window.offset, window.limit, reader})),
      *db.value<std::int64_t>(
          "SELECT count(*) FROM reports WHERE closed_at IS NOT NULL AND player <> $1", {reader})};
}

std::vector<Report> load_reports_by(Connection& db, PlayerId reporter) {
  return read_reports(db.query(
      "SELECT id, reporter, player, category, reason, match, at, closed_at, study FROM reports"
      " WHERE reporter = $1 ORDER BY id",
      {reporter}));
}

std::optional<Report> find_report(Connection& db, std::int64_t id) {
  const auto found = read_reports(
      db.query("SELECT id, reporter, player, category, reason, match, at, closed_at, study "
               "FROM reports WHERE id = $1",
               {id}));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

bool close_report(Connection& db, std::int64_t id, Instant now) {
  return db.run("UPDATE reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL",
                {id, now}) > 0;
}

std::int64_t forget_old_reports(Connection& db, Instant now, int most) {
  return db.run(
      "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE closed_at < $1 LIMIT $2)",
      {now - reports_last, most});
}

}  // namespace crownhead::store
