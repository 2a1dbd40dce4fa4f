// What a match's events mean to people beyond the match: letters, blocks and no-shows.
#pragma once

#include <vector>

#include "server/service/store.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

struct Affected {
  std::vector<PlayerId> profiles;
  std::vector<PlayerId> inboxes;
};

// After the append's own rows are written. Fails with "blocked" or "unknown_player".
Result<> draw_consequences(Connection& db, const service::Append& append, Affected& affected);

}  // namespace crownhead::store
