#include "programs/cli/played_games.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "programs/cli/or_fail.hpp"
#include "server/store/past_matches.hpp"
#include "server/store/transaction.hpp"

namespace crownhead::cli {
namespace {

constexpr std::size_t site_games_at_once = 250;

Result<std::vector<MatchId>> finished_public_matches(store::Connection& db) {
  return db
      .query(
          "SELECT id FROM matches WHERE ending = 'finished' AND listed = 1"
          " ORDER BY created_at DESC, id",
          {})
      .column<MatchId>();
}

// Each batch is a transaction of its own, since a long one would hold back the server's log.
std::vector<std::optional<store::Line>> site_lines(store::Connection& site,
                                                   std::span<const MatchId> ids) {
  std::vector<store::PastMatch> matches;
  for (const MatchId& id : ids) matches.push_back({.id = id});
  return or_fail(store::transact(site, store::Access::read, [&](store::Connection& db) {
    return Result(store::load_lines(db, matches));
  }));
}

}  // namespace

std::size_t read_file_games(const RecordOptions& options, const GameTaker& take) {
  RecordFile file(options);
  std::size_t faulty = 0;
  while (const records::Record* record = file.next()) {
    const records::Replay& replay = file.checker().check(*record);
    if (replay.fault) {
      file.report_fault(record->number, *replay.fault);
      ++faulty;
    }
    if (!replay.has_start() || replay.has_house_rules) continue;
    const records::Study study = file.checker().study_of(*record);
    if (!take(study.game, review::main_line_of(study))) return faulty;
  }
  if (const auto refusal = file.refusal()) {
    fail(Status::faulty_input, file.name() + ": " + refusal->message);
  }
  return faulty;
}

void read_site_games(const store::Address& address, const GameTaker& take) {
  auto site = or_fail(store::open_beside_server(address, store::Access::read));
  const auto ids = or_fail(store::transact(site, store::Access::read, finished_public_matches));
  for (std::span rest(ids); !rest.empty();) {
    const auto batch = rest.first(std::min(site_games_at_once, rest.size()));
    rest = rest.subspan(batch.size());
    for (const auto& line : site_lines(site, batch)) {
      if (!line || !line->terms || !line->terms->is_duel()) continue;
      review::MainLine game{.fen = line->terms->position};
      for (const std::string& move : line->moves) game.moves += move + ' ';
      if (!take(line->terms->game, game)) return;
    }
  }
}

}  // namespace crownhead::cli
