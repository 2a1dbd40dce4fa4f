// What players tell the moderators about each other.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "server/store/page.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// After it is closed. Its match's chat stays for as long as it does.
inline constexpr Millis reports_last = std::chrono::days{90};

struct Report {
  std::int64_t id = 0;
  PlayerId reporter{};
  PlayerId player{};
  std::string category;
  std::string reason;
  std::optional<MatchId> match;
  Instant at;
  std::optional<Instant> closed_at;
  std::optional<StudyId> study;
};

// Gives its id. The same again, while it is open, is the same report. The reporter is locked.
// Fails with "unknown_match", "bad_request" or "too_many".
Result<std::int64_t> add_report(Connection& db, const Report& report);

// The open ones come oldest first, and the closed ones last closed first. Those about the reader
// are left out.
Page<Report> load_open_reports(Connection& db, PlayerId reader, Window window);
Page<Report> load_closed_reports(Connection& db, PlayerId reader, Window window);

std::vector<Report> load_reports_by(Connection& db, PlayerId reporter);

std::optional<Report> find_report(Connection& db, std::int64_t id);

// False if it was closed already.
bool close_report(Connection& db, std::int64_t id, Instant now);

// Gives how many went.
std::int64_t forget_old_reports(Connection& db, Instant now, int most);

}  // namespace crownhead::store
