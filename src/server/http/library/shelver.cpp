#include "server/http/library/shelver.hpp"

#include "server/library/index.hpp"
#include "server/library/shelving.hpp"
#include "server/threads/rest.hpp"

namespace crownhead::http {
namespace {

constexpr Millis between_shelvings = 10s;

// After an upgrade every old match waits, and the index must not fall far behind them.
constexpr int rounds_between_updates = 100;

// An import or a take-back that was cut off leaves games unindexed. One that runs is left alone.
void mend_library(const library::Database& database, library::ShelfState& last_seen) {
  const auto state = database.read(
      [](store::Connection& db) { return Result(load_shelf(db, library::Shelf::library)); });
  if (state && std::exchange(last_seen, *state) == *state) {
    std::ignore = update_index(database, library::Shelf::library);
  }
}

// The store logs a fault, and the next round tries again.
void keep_shelving(const std::stop_token& stop, store::SqlStore& store) {
  const library::Database database(store, stop);
  library::ShelfState last_seen;
  for (bool has_more = false; threads::rest(has_more ? 0ms : between_shelvings, stop);) {
    for (int round = 0; round < rounds_between_updates; ++round) {
      const auto shelved = library::shelve_matches(database);
      has_more = shelved && *shelved;
      if (!has_more || !threads::rest(5ms, stop)) break;
    }
    std::ignore = update_index(database, library::Shelf::public_matches);
    if (!has_more) mend_library(database, last_seen);
  }
}

}  // namespace

Shelver::Shelver(store::SqlStore& store) : thread_(keep_shelving, std::ref(store)) {}

// If this fails, the answer only lacks the latest matches.
void shelve_latest(Context& context) {
  std::ignore = library::shelve_matches(library::Database(context.store));
}

}  // namespace crownhead::http
