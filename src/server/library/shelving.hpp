// Putting the site's finished matches on their shelves, some time after their last move.
#pragma once

#include "server/library/database.hpp"

namespace crownhead::library {

// Does a few dozen. Gives whether there may be more.
Result<bool> shelve_matches(const Database& database);

}  // namespace crownhead::library
