// The events of all matches in one table, each chained to the one before it in its match.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/service/store.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// As the column `live` has it. Slow matches lie apart, since no server loads them as it starts.
enum class Life { over, real_time, slow };

// Where a match's chain ends, and who may add to it.
struct Head {
  MatchId match;
  Life life = Life::real_time;
  match::Seq seq = 0;
  service::Epoch epoch = service::first_epoch;
  std::optional<std::int64_t> last_event;
};

Error stale();

std::optional<Head> find_head(Connection& db, MatchId match);

// Of the real-time matches.
std::vector<Head> live_heads(Connection& db);

// For a caller who has locked the match. Fails with "stale", having written nothing.
Result<> log_events(Connection& db, const service::Append& append);

// Fails with "stale" if the match is already over.
Result<> retire_head(Connection& db, MatchId match);

// For each head its events, or "damaged".
std::vector<Result<match::Events>> load_events(Connection& db, std::span<const Head> heads);

}  // namespace crownhead::store
