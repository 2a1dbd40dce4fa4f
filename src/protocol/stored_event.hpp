// An event as the database keeps it: its `kind_of` and a JSON body. Stored events must open in
// every later version, so a field may be added, with a default, but never renamed.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "match/events.hpp"
#include "protocol/names.hpp"

namespace crownhead::protocol {

std::string stored_body(const match::Happening& what);

// Fails with "damaged".
Result<match::Happening> read_stored(std::string_view kind, std::string_view body);

}  // namespace crownhead::protocol
