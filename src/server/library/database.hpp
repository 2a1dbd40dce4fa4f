// How long work reaches the database: in short transactions, between which moves go on.
#pragma once

#include <functional>
#include <stop_token>

#include "server/store/sql_store.hpp"

namespace crownhead::library {

using store::Connection;

class Database {
 public:
  // Within a server. Once it is told to stop, writes fail with "stopping".
  explicit Database(store::SqlStore& store, std::stop_token stop = {});

  // For a command. With `Company::alone` no server waits for it, so it never rests.
  enum class Company { alone, beside_server };
  Database(Connection& db, Company company);

  // `function` takes a Connection& and returns a Result of any kind.
  template <typename Function>
  auto read(Function function) const {
    return store::run_as_work(function, read_);
  }

  // It holds the library's lock, and may be run more than once.
  template <typename Function>
  auto write(Function function) const {
    return store::run_as_work(function,
                              [this](const store::Work& work) { return write_now(work); });
  }

 private:
  using Runner = std::function<Result<>(const store::Work&)>;

  Result<> write_now(const store::Work& work) const;

  Runner read_;
  Runner write_;
  std::stop_token stop_;
  Company company_ = Company::beside_server;
};

}  // namespace crownhead::library
