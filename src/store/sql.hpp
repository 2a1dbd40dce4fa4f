// A thin connection to SQLite that prepares each statement once. Faults are thrown as SqlFault.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <variant>

#include "base/ids.hpp"
#include "base/time.hpp"
#include "ledger/coins.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace crownhead::store {

enum class Access { read, write };

class SqlFault : public std::runtime_error {
 public:
  enum class Cause { damaged, disk_full, other };

  SqlFault(Cause cause, const std::string& message) : runtime_error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

// One statement, with $1, $2… for its parameters. Only a literal will do, so nobody's text can
// ever become SQL.
struct Sql {
  consteval Sql(const char* literal) : text(literal) {}

  const char* text;
};

struct Parameter {
  Parameter(std::nullopt_t) {}
  Parameter(double number) : value(number) {}
  Parameter(std::string_view text) : value(text) {}
  Parameter(const char* text) : value(std::string_view(text)) {}
  Parameter(const std::string& text) : value(std::string_view(text)) {}
  Parameter(const MatchId& match) : value(match.text()) {}
  Parameter(Instant instant) : value(unix_ms(instant)) {}
  Parameter(Millis time) : Parameter(time.count()) {}
  Parameter(ledger::Coins coins) : value(coins.count) {}

  template <typename Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  Parameter(Whole number) : value(static_cast<std::int64_t>(number)) {}

  template <typename Value>
  Parameter(const std::optional<Value>& maybe) {
    if (maybe) *this = Parameter(*maybe);
  }

  std::variant<std::monostate, std::int64_t, double, std::string_view> value;
};

using Parameters = std::initializer_list<Parameter>;

// The answer to a query. While it lives, the same statement can't be run again.
class Rows {
 public:
  // Steps to the next row, if there is one.
  bool next();

  // Reads the row's next columns, from left to right.
  template <typename... Values>
  void read(Values&... values) {
    (take(values), ...);
  }

  template <typename Value>
  Value get() {
    Value value{};
    take(value);
    return value;
  }

 private:
  friend class Connection;

  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  bool skip_null();
  void take(std::int64_t& number);
  void take(double& number);
  void take(std::string_view& text);  // good until the next row
  void take(MatchId& match);
  void take(std::string& text) { text = get<std::string_view>(); }
  void take(Instant& instant) { instant = from_unix_ms(get<std::int64_t>()); }
  void take(Millis& time) { time = Millis{get<std::int64_t>()}; }
  void take(ledger::Coins& coins) { take(coins.count); }

  template <typename Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void take(Whole& number) {
    number = static_cast<Whole>(get<std::int64_t>());
  }

  template <typename Value>
  void take(std::optional<Value>& maybe) {
    maybe = skip_null() ? std::nullopt : std::optional(get<Value>());
  }

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int column_ = 0;
};

// For one thread at a time.
class Connection {
 public:
  // With Access::write, a missing file is created.
  Connection(const std::string& path, Access access);

  Rows query(Sql sql, Parameters parameters = {});

  // The first column of the first row. Nothing if there is no row, or if that is null.
  template <typename Value>
  std::optional<Value> value(Sql sql, Parameters parameters = {}) {
    Rows rows = query(sql, parameters);
    return rows.next() ? rows.get<std::optional<Value>>() : std::nullopt;
  }

  bool exists(Sql sql, Parameters parameters = {}) { return query(sql, parameters).next(); }

  // Returns the number of rows changed.
  std::int64_t run(Sql sql, Parameters parameters = {});

  // For a table with a generated `id`. Returns that of the new row, or 0 if none was added.
  std::int64_t insert(Sql sql, Parameters parameters);

  // Several statements, which are not kept.
  void run_script(const std::string& script);

  bool in_transaction() const;

 private:
  struct Close {
    void operator()(sqlite3* database) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(Sql sql);

  std::unique_ptr<sqlite3, Close> database_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace crownhead::store
