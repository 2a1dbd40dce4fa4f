// The lines of chat, which are kept for a while and apart from their matches.
#pragma once

#include <vector>

#include "server/protocol/people.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// As service::Store::add_chat_line. The sender is locked.
Result<protocol::ChatLine> add_chat_line(Connection& db, protocol::ChatLine line);

// The last hundred of a room since that time, oldest first, without those of anyone whom the
// reader has blocked.
std::vector<protocol::ChatLine> load_chat(Connection& db, MatchId match, community::Room room,
                                          PlayerId reader, Instant since);

// For a report: the last hundred that this player wrote at the match, and the last hundred of all.
std::vector<protocol::ChatLine> load_evidence(Connection& db, MatchId match, PlayerId player);

std::vector<protocol::ChatLine> load_lines_by(Connection& db, PlayerId sender);

// Those of a match that has a report stay. Gives how many went.
std::int64_t forget_old_chat(Connection& db, Instant before, int most);

}  // namespace crownhead::store
