// What the library keeps of a record.
#pragma once

#include "games/records/checker.hpp"
#include "server/library/games.hpp"

namespace crownhead::library {

// Of a record without a fault. It has no id yet.
Entry entry_of(const records::Record& record, const records::Replay& replay, records::Trail trail,
               std::string_view text);

}  // namespace crownhead::library
