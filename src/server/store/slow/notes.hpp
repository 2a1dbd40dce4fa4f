// What a player writes for themselves about a slow match. It goes with their seat.
#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "server/store/sql.hpp"

namespace crownhead::store {

// In bytes.
inline constexpr std::size_t longest_notes = 8000;

struct Notes {
  MatchId match;
  std::string text;
  std::int64_t revision = 0;  // the number of times that they were saved
};

std::optional<Seat> find_slow_seat(Connection& db, MatchId match, PlayerId player);

Notes load_notes(Connection& db, MatchId match, Seat seat);
std::vector<Notes> load_notes_by(Connection& db, PlayerId player);

// `notes.revision` is the one that was edited. Fails with "changed_elsewhere" if that is not the
// last, unless the text is the same. The player is locked.
Result<Notes> save_notes(Connection& db, Seat seat, Notes notes);

}  // namespace crownhead::store
