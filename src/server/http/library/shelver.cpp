#include "server/http/library/shelver.hpp"

#include "server/library/index.hpp"
#include "server/library/shelving.hpp"
#include "server/threads/rest.hpp"

namespace crownhead::http {
namespace {

constexpr Millis between_shelvings = 10s;

// After an upgrade every old match waits. Meanwhile the explorer reads this many rounds'
// unindexed.
constexpr int rounds_between_updates = 100;

// The store logs a fault, and the next round tries again.
void keep_shelving(const std::stop_token& stop, store::SqlStore& store) {
  const library::Database database(store);
  for (bool has_more = false; threads::rest(has_more ? 0ms : between_shelvings, stop);) {
    for (int round = 0; round < rounds_between_updates; ++round) {
      const auto shelved = library::shelve_matches(database);
      has_more = shelved && *shelved;
      if (!has_more || !threads::rest(5ms, stop)) break;
    }
    if (!stop.stop_requested())
      std::ignore = update_index(database, library::Shelf::public_matches);
  }
}

}  // namespace

Shelver::Shelver(store::SqlStore& store) : thread_(keep_shelving, std::ref(store)) {}

// If this fails, the answer only lacks the latest matches.
void shelve_latest(Context& context) {
  std::ignore = library::shelve_matches(library::Database(context.store));
}

}  // namespace crownhead::http
