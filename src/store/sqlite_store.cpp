#include "store/sqlite_store.hpp"

#include <future>
#include <mutex>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>

#include "store/appends.hpp"
#include "store/database.hpp"
#include "store/matches.hpp"
#include "store/notices.hpp"
#include "store/players.hpp"
#include "store/rating_policies.hpp"
#include "store/sessions.hpp"
#include "store/stored_matches.hpp"
#include "store/writer.hpp"

namespace crownhead::store {
namespace {

using service::Callback;

// A request from the service.
template <typename Value, typename Function>
class Asked final : public Request {
 public:
  Asked(Kind its_kind, Function function, Callback<Value> done)
      : Request(its_kind, Answered::on_service_thread),
        function_(std::move(function)),
        done_(std::move(done)) {}

  Result<> run(Connection& db) override {
    Result<Value> outcome = function_(db);
    if (!outcome) return outcome.error();
    value_ = *std::move(outcome);
    return Done{};
  }

  void answer() override {
    done_(failure ? Result<Value>(*failure) : Result<Value>(std::move(value_)));
  }

 private:
  Function function_;
  Callback<Value> done_;
  Value value_;
};

template <typename Value, typename Function>
void ask(Writer& writer, Request::Kind kind, Callback<Value> done, Function function) {
  writer.submit(
      std::make_unique<Asked<Value, Function>>(kind, std::move(function), std::move(done)));
}

// A request from a thread that waits for it.
class Awaited final : public Request {
 public:
  explicit Awaited(const Work& work)
      : Request(Kind::write, Answered::on_writer_thread), work_(work) {}

  std::future<Result<>> outcome() { return outcome_.get_future(); }

  Result<> run(Connection& db) override { return work_(db); }
  void answer() override { outcome_.set_value(failure ? Result<>(*failure) : Done{}); }

 private:
  const Work& work_;
  std::promise<Result<>> outcome_;
};

Work watch_notices(const SqliteStore::Options& options, NoticeId seen) {
  return [&options, seen](Connection& db) mutable -> Result<> {
    for (const Notice& notice : notices_after(db, seen)) {
      seen = notice.id;
      if (!options.on_player_changed) continue;
      options.post([tell = options.on_player_changed, notice] { tell(notice.player); });
    }
    return Done{};
  };
}

}  // namespace

// The writer stops first and the lock goes last.
struct SqliteStore::Parts {
  Parts(FolderLock held, Options given) : lock(std::move(held)), options(std::move(given)) {}

  ~Parts() {
    // Only a writer that closes last moves the log into the database file.
    idle_readers.clear();
    writer.reset();
  }

  Connection take_reader() {
    std::unique_lock guard(readers_mutex);
    if (idle_readers.empty()) {
      guard.unlock();
      return {database_path(options.folder), Access::read};
    }
    Connection reader = std::move(idle_readers.back());
    idle_readers.pop_back();
    return reader;
  }

  void give_back(Connection reader) {
    const std::scoped_lock guard(readers_mutex);
    idle_readers.push_back(std::move(reader));
  }

  FolderLock lock;
  Options options;
  std::mutex readers_mutex;
  std::vector<Connection> idle_readers;
  std::optional<Writer> writer;
};

Result<std::unique_ptr<SqliteStore>> SqliteStore::open(const Options& options) {
  auto lock = FolderLock::take(options.folder);
  if (!lock) return lock.error();
  auto db = open_to_serve(options.folder);
  if (!db) return db.error();

  const auto seen = transact(*db, Access::write, [&](Connection& within) -> Result<NoticeId> {
    adopt_policy(within, options.policy, options.now);
    return last_notice(within);
  });
  if (!seen) {
    return Error{"unwritable", "Can't write to the database " + database_path(options.folder) +
                                   ". The log has the cause."};
  }
  auto parts = std::make_unique<Parts>(*std::move(lock), options);
  parts->writer.emplace(*std::move(db), options.post, watch_notices(parts->options, *seen));
  return std::unique_ptr<SqliteStore>(new SqliteStore(std::move(parts)));
}

SqliteStore::SqliteStore(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

SqliteStore::~SqliteStore() = default;

void SqliteStore::commit(std::vector<service::Append> appends, Callback<service::Receipt> done) {
  const auto kind = is_plain(appends) ? Request::Kind::checked_write : Request::Kind::write;
  ask(*parts_->writer, kind, std::move(done),
      [&policy = policy(), appends = std::move(appends)](Connection& db) {
        return write_appends(db, policy, appends);
      });
}

void SqliteStore::load_match(MatchId id, Callback<service::StoredMatch> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [id](Connection& db) { return store::load_match(db, id); });
}

void SqliteStore::load_live_matches(Callback<std::vector<service::StoredMatch>> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done), [](Connection& db) {
    std::vector<service::StoredMatch> sound;
    for (auto& match : store::load_live_matches(db)) {
      if (match) {
        sound.push_back(*std::move(match));
      } else {
        spdlog::error("{}", match.error().message);
      }
    }
    return sound;
  });

  // Their accounts were closed while no server ran, or just before one was killed.
  const auto tell =
      [changed = parts_->options.on_player_changed](const Result<std::vector<PlayerId>>& closed) {
        if (!closed || !changed) return;
        for (const PlayerId player : *closed) changed(player);
      };
  ask<std::vector<PlayerId>>(*parts_->writer, Request::Kind::read, tell, closed_players_seated);
}

void SqliteStore::authenticate(std::string token, Callback<service::Identity> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [token = std::move(token)](Connection& db) { return store::authenticate(db, token); });
}

void SqliteStore::load_standing(PlayerId player, Callback<service::Standing> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [player](Connection& db) { return store::load_standing(db, player); });
}

const rating::Policy& SqliteStore::policy() const { return parts_->options.policy; }
const ledger::Grants& SqliteStore::grants() const { return parts_->options.grants; }
const Histogram& SqliteStore::commit_times() const { return parts_->writer->commit_times(); }

Result<> SqliteStore::read_now(const Work& work) {
  try {
    Connection reader = parts_->take_reader();
    Result<> outcome = in_transaction(reader, Access::read, work);
    parts_->give_back(std::move(reader));
    return outcome;
  } catch (const SqlFault& fault) {
    return storage_failure(fault);
  }
}

Result<> SqliteStore::write_now(const Work& work) {
  auto request = std::make_unique<Awaited>(work);
  auto outcome = request->outcome();
  parts_->writer->submit(std::move(request));
  return outcome.get();
}

}  // namespace crownhead::store
