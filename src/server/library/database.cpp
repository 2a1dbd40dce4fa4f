#include "server/library/database.hpp"

#include <thread>

#include "server/store/locks.hpp"

namespace crownhead::library {

Database::Database(store::SqlStore& store, std::stop_token stop)
    : read_([&store](const store::Work& work) { return store.read(work); }),
      write_([&store](const store::Work& work) { return store.write(work); }),
      stop_(std::move(stop)) {}

Database::Database(Connection& db, Company company)
    : read_([&db](const store::Work& work) {
        return in_transaction(db, store::Access::read, work);
      }),
      write_([&db](const store::Work& work) {
        return in_transaction(db, store::Access::write, work);
      }),
      company_(company) {}

// SQLite has one writer at a time. The rest leaves room for moves, and for the checkpoints that
// the server makes between them.
Result<> Database::write_now(const store::Work& work) const {
  if (stop_.stop_requested()) {
    return Error{"stopping", "The server is stopping. Do this again afterwards, to finish it."};
  }
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> began;
  Result<> outcome = write_([&](Connection& db) {
    if (db.dialect() == store::Dialect::sqlite) began = Clock::now();
    store::lock_topic(db, "library");
    return work(db);
  });
  if (began && company_ == Company::beside_server) {
    std::this_thread::sleep_for(std::min<Clock::duration>(2 * (Clock::now() - *began), 50ms));
  }
  return outcome;
}

}  // namespace crownhead::library
