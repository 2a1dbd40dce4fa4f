#include "server/store/sqlite/driver.hpp"

#include <algorithm>
#include <cassert>
#include <thread>
#include <unordered_map>

#include <sqlite3.h>

#include "base/overloaded.hpp"

namespace crownhead::store::sqlite {
namespace {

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
      [&](Parameter::Null) { return sqlite3_bind_null(statement, place); },
      [&](std::int64_t number) { return sqlite3_bind_int64(statement, place, number); },
      [&](double number) { return sqlite3_bind_double(statement, place, number); },
      [&](std::string_view text) {
        const char* letters = text.empty() ? "" : text.data();  // a null pointer would bind NULL
        return sqlite3_bind_text64(statement, place, letters, text.size(), keeping, SQLITE_UTF8);
      },
      [&](Blob blob) {
        const char* bytes = blob.bytes.empty() ? "" : blob.bytes.data();
        return sqlite3_bind_blob64(statement, place, bytes, blob.bytes.size(), keeping);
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

struct Close {
  void operator()(sqlite3* database) const { sqlite3_close_v2(database); }
  void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};

using Statement = std::unique_ptr<sqlite3_stmt, Close>;

class Stepper final : public Cursor {
 public:
  explicit Stepper(sqlite3_stmt* kept) : statement_(kept) {}
  explicit Stepper(Statement own) : statement_(own.get()), own_(std::move(own)) {}
  ~Stepper() override { sqlite3_reset(statement_); }

  void bind(Parameters parameters, sqlite3_destructor_type keeping) {
    bind_all(statement_, parameters, keeping);
  }

  bool next() override {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) raise(sqlite3_db_handle(statement_));
    return status == SQLITE_ROW;
  }

  bool is_null(int column) override {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
  }

  std::int64_t whole(int column) override { return sqlite3_column_int64(statement_, column); }
  double real(int column) override { return sqlite3_column_double(statement_, column); }

  std::string_view text(int column) override {
    const auto* letters = sqlite3_column_text(statement_, column);
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_, column));
    return {reinterpret_cast<const char*>(letters), size};
  }

  Blob blob(int column) override {
    const void* bytes = sqlite3_column_blob(statement_, column);
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_, column));
    return {{static_cast<const char*>(bytes), size}};
  }

 private:
  sqlite3_stmt* statement_;
  Statement own_;
};

Rows bound(std::unique_ptr<Stepper> stepper, Parameters parameters) {
  stepper->bind(parameters, SQLITE_TRANSIENT);
  return Rows(std::move(stepper));
}

class SqliteDriver final : public Driver {
 public:
  SqliteDriver(const std::string& path, Access access) {
    configure_library();
    const int mode = access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                             : SQLITE_OPEN_READONLY;
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &opened,
                                       mode | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
    database_.reset(opened);
    if (status != SQLITE_OK) raise(opened);
    sqlite3_busy_handler(opened, wait_a_moment, this);
    sqlite3_wal_autocheckpoint(opened, 0);  // see checkpoints.hpp
    run_script(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
        " PRAGMA secure_delete = ON");
  }

  void copy_pages_of(const SqliteDriver& source) {
    sqlite3* database = database_.get();
    sqlite3_backup* copying =
        sqlite3_backup_init(database, "main", source.database_.get(), "main");
    if (copying == nullptr) raise(database);
    // In one step, since a commit between two would make it start again.
    const int status = sqlite3_backup_step(copying, -1);
    sqlite3_backup_finish(copying);
    if (status != SQLITE_DONE) raise(database);
  }

  Dialect dialect() const override { return Dialect::sqlite; }

  Rows query(Sql sql, Parameters parameters) override {
    return bound(std::make_unique<Stepper>(kept(sql)), parameters);
  }

  Rows query_once(const std::string& text, Parameters parameters) override {
    return bound(std::make_unique<Stepper>(prepare(text, 0)), parameters);
  }

  Rows scan(Sql sql) override { return query(sql, {}); }

  std::int64_t run(Sql sql, Parameters parameters) override {
    Stepper stepper(kept(sql));
    stepper.bind(parameters, SQLITE_STATIC);
    stepper.next();
    return sqlite3_changes64(database_.get());
  }

  void send(Sql sql, Parameters parameters) override { run(sql, parameters); }
  void settle() override {}

  std::int64_t insert(Sql sql, Parameters parameters) override {
    return run(sql, parameters) == 0 ? 0 : sqlite3_last_insert_rowid(database_.get());
  }

  void run_script(const std::string& script) override {
    if (sqlite3_exec(database_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
      raise(database_.get());
    }
  }

  void begin(Access access) override {
    run(access == Access::write ? Sql("BEGIN IMMEDIATE") : Sql("BEGIN"), {});
  }

  void commit() override {
    try {
      run("COMMIT", {});
    } catch (const SqlFault& fault) {
      // Without room the commit's record can't have been written. After any other fault it may be.
      if (fault.cause() == SqlFault::Cause::disk_full) throw;
      throw SqlFault(SqlFault::Cause::in_doubt, fault.what());
    }
  }

  void roll_back() override {
    if (in_transaction()) run("ROLLBACK", {});
  }

  bool in_transaction() const override { return sqlite3_get_autocommit(database_.get()) == 0; }

  void set_patience(Millis patience) override { patience_ = patience; }

 private:
  // SQLite's own waits soon grow to tens of milliseconds, and so miss the gaps in an import.
  static int wait_a_moment(void* own, int earlier_tries) {
    auto& driver = *static_cast<SqliteDriver*>(own);
    const auto now = std::chrono::steady_clock::now();
    if (earlier_tries == 0) driver.waiting_since_ = now;
    const auto waited = now - driver.waiting_since_;
    if (waited >= driver.patience_) return 0;
    std::this_thread::sleep_for(std::chrono::microseconds(waited < 100ms ? 200 : 2000));
    return 1;
  }

  Statement prepare(std::string text, unsigned flags) {
    // SQLite numbers $N by first appearance, and ?N by N.
    std::ranges::replace(text, '$', '?');
    sqlite3_stmt* statement = nullptr;
    const int status =
        sqlite3_prepare_v3(database_.get(), text.c_str(), -1, flags, &statement, nullptr);
    if (status != SQLITE_OK) raise(database_.get());
    return Statement(statement);
  }

  sqlite3_stmt* kept(Sql sql) {
    Statement& statement = statements_[sql.sqlite];
    if (!statement) statement = prepare(sql.sqlite, SQLITE_PREPARE_PERSISTENT);
    assert(!sqlite3_stmt_busy(statement.get()));
    return statement.get();
  }

  Millis patience_ = usual_patience;
  std::chrono::steady_clock::time_point waiting_since_;
  std::unique_ptr<sqlite3, Close> database_;
  std::unordered_map<const char*, Statement> statements_;
};

}  // namespace

std::unique_ptr<Driver> open_driver(const std::string& path, Access access) {
  return std::make_unique<SqliteDriver>(path, access);
}

void copy_pages(const std::string& from, const std::string& to) {
  SqliteDriver copy(to, Access::write);
  copy.run_script("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF");
  copy.copy_pages_of(SqliteDriver(from, Access::read));
}

}  // namespace crownhead::store::sqlite
