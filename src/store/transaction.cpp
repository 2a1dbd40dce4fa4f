#include "store/transaction.hpp"

#include <spdlog/spdlog.h>

#include "service/store.hpp"

namespace crownhead::store {
namespace {

void roll_back(Connection& db) {
  try {
    if (db.in_transaction()) db.run("ROLLBACK");
  } catch (const SqlFault& fault) {
    spdlog::error("The database could not roll back: {}", fault.what());
  }
}

Result<> commit(Connection& db) {
  try {
    db.run("COMMIT");
    return Done{};
  } catch (const SqlFault& fault) {
    // Without room the commit's record can't have been written. After any other fault it may be.
    if (fault.cause() == SqlFault::Cause::disk_full) throw;
    spdlog::error("The database failed in mid-commit: {}", fault.what());
    return Error{service::failure::unknown,
                 "The server's disk failed in mid-write, so this may or may not have been done."};
  }
}

}  // namespace

Result<> in_transaction(Connection& db, Access access, const Work& work) {
  Result<> outcome = Done{};
  try {
    db.run(access == Access::write ? Sql("BEGIN IMMEDIATE") : Sql("BEGIN"));
    outcome = work(db);
    if (outcome && access == Access::write) outcome = commit(db);
  } catch (const std::exception& fault) {
    outcome = storage_failure(fault);
  }
  roll_back(db);
  return outcome;
}

Result<> attempt(Connection& db, const Work& work) {
  try {
    return work(db);
  } catch (const std::exception& fault) {
    if (!db.in_transaction()) throw;
    return storage_failure(fault);
  }
}

Result<> in_savepoint(Connection& db, const Work& work) {
  db.run("SAVEPOINT request");
  Result<> outcome = attempt(db, work);
  if (!outcome) db.run("ROLLBACK TO request");
  db.run("RELEASE request");
  return outcome;
}

Error storage_failure(const std::exception& cause) {
  spdlog::error("The database failed: {}", cause.what());
  const auto* fault = dynamic_cast<const SqlFault*>(&cause);
  if (fault != nullptr && fault->cause() == SqlFault::Cause::disk_full) {
    return {service::failure::storage, "The server's disk is full. Nothing was changed."};
  }
  return {service::failure::storage, "The server's database failed. Nothing was changed."};
}

}  // namespace crownhead::store
