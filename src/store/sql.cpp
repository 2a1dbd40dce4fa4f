#include "store/sql.hpp"

#include <algorithm>
#include <cassert>

#include <sqlite3.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"

namespace crownhead::store {
namespace {

// How long to wait for another process's write, such as an operator's command.
constexpr int patience_ms = 10'000;

[[noreturn]] void raise(sqlite3* database) {
  using Cause = SqlFault::Cause;
  const std::string message = sqlite3_errmsg(database);
  switch (sqlite3_errcode(database)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw SqlFault(Cause::damaged, message);
    case SQLITE_FULL: throw SqlFault(Cause::disk_full, message);
    default: throw SqlFault(Cause::other, message);
  }
}

void bind_all(sqlite3_stmt* statement, Parameters parameters, sqlite3_destructor_type keeping) {
  assert(sqlite3_bind_parameter_count(statement) == static_cast<int>(parameters.size()));
  int place = 0;
  const Overloaded bind_one{
      [&](std::monostate) { return sqlite3_bind_null(statement, place); },
      [&](std::int64_t number) { return sqlite3_bind_int64(statement, place, number); },
      [&](double number) { return sqlite3_bind_double(statement, place, number); },
      [&](std::string_view text) {
        const char* letters = text.empty() ? "" : text.data();  // a null pointer would bind NULL
        return sqlite3_bind_text64(statement, place, letters, text.size(), keeping, SQLITE_UTF8);
      },
  };
  for (const Parameter& parameter : parameters) {
    ++place;
    if (std::visit(bind_one, parameter.value) != SQLITE_OK) raise(sqlite3_db_handle(statement));
  }
}

// Counting its memory makes SQLite take a lock, shared by all threads, for each allocation.
void configure_library() {
  [[maybe_unused]] static const int once = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Rows::next() {
  column_ = 0;
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) raise(sqlite3_db_handle(statement_.get()));
  return status == SQLITE_ROW;
}

bool Rows::skip_null() {
  if (sqlite3_column_type(statement_.get(), column_) != SQLITE_NULL) return false;
  ++column_;
  return true;
}

void Rows::take(std::int64_t& number) {
  number = sqlite3_column_int64(statement_.get(), column_++);
}

void Rows::take(double& number) { number = sqlite3_column_double(statement_.get(), column_++); }

void Rows::take(std::string_view& text) {
  const auto* letters = sqlite3_column_text(statement_.get(), column_);
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
  text = {reinterpret_cast<const char*>(letters), size};
}

void Rows::take(MatchId& match) {
  const auto text = get<std::string_view>();
  const auto id = MatchId::parse(text);
  if (!id) throw SqlFault(SqlFault::Cause::damaged, in_quotes(text) + " is not a match's id");
  match = *id;
}

void Connection::Close::operator()(sqlite3* database) const { sqlite3_close_v2(database); }
void Connection::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Connection::Connection(const std::string& path, Access access) {
  configure_library();
  const int mode =
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  sqlite3* database = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &database, mode | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(database);
  if (status != SQLITE_OK) raise(database);
  sqlite3_busy_timeout(database, patience_ms);
  run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

Rows Connection::query(Sql sql, Parameters parameters) {
  Rows rows(prepared(sql));
  bind_all(rows.statement_.get(), parameters, SQLITE_TRANSIENT);
  return rows;
}

std::int64_t Connection::run(Sql sql, Parameters parameters) {
  Rows rows(prepared(sql));
  bind_all(rows.statement_.get(), parameters, SQLITE_STATIC);
  rows.next();
  return sqlite3_changes64(database_.get());
}

std::int64_t Connection::insert(Sql sql, Parameters parameters) {
  return run(sql, parameters) == 0 ? 0 : sqlite3_last_insert_rowid(database_.get());
}

void Connection::run_script(const std::string& script) {
  if (sqlite3_exec(database_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    raise(database_.get());
  }
}

bool Connection::in_transaction() const { return sqlite3_get_autocommit(database_.get()) == 0; }

sqlite3_stmt* Connection::prepared(Sql sql) {
  auto& kept = statements_[sql.text];
  if (!kept) {
    // SQLite numbers $N by first appearance, and ?N by N.
    std::string text = sql.text;
    std::ranges::replace(text, '$', '?');
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v3(database_.get(), text.c_str(), -1, SQLITE_PREPARE_PERSISTENT,
                           &statement, nullptr) != SQLITE_OK) {
      raise(database_.get());
    }
    kept.reset(statement);
  }
  assert(!sqlite3_stmt_busy(kept.get()));
  return kept.get();
}

}  // namespace crownhead::store
