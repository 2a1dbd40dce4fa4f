#include "store/sql_store.hpp"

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
  Asked(Kind its_kind, Function function, Callback<Value> done, Locks locks)
      : Request(its_kind, Answered::on_service_thread),
        function_(std::move(function)),
        done_(std::move(done)),
        locks_(std::move(locks)) {}

  Locks locks() const override { return locks_; }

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
  Locks locks_;
  Value value_;
};

template <typename Value, typename Function>
void ask(Writer& writer, Request::Kind kind, Callback<Value> done, Function function,
         Locks locks = {}) {
  writer.submit(std::make_unique<Asked<Value, Function>>(kind, std::move(function),
                                                         std::move(done), std::move(locks)));
}

class Commit final : public Request {
 public:
  Commit(const rating::Policy& policy, std::vector<service::Append> appends,
         Callback<service::Receipt> done)
      : Request(is_plain(appends) ? Kind::checked_write : Kind::write,
                Answered::on_service_thread),
        policy_(policy),
        appends_(std::move(appends)),
        done_(std::move(done)) {}

  Locks locks() const override { return locks_for(appends_); }

  const service::Append* plain_append() const override {
    return kind == Kind::checked_write ? appends_.data() : nullptr;
  }

  Result<> run(Connection& db) override {
    auto receipt = write_appends(db, policy_, appends_);
    if (!receipt) return receipt.error();
    receipt_ = *std::move(receipt);
    return Done{};
  }

  void answer() override {
    if (failure) return done_(*failure);
    receipt_.scoring.resize(appends_.size());
    done_(std::move(receipt_));
  }

 private:
  const rating::Policy& policy_;
  std::vector<service::Append> appends_;
  Callback<service::Receipt> done_;
  service::Receipt receipt_;
};

// A request from a thread that waits for it.
class Awaited final : public Request {
 public:
  Awaited(Kind its_kind, const Work& work)
      : Request(its_kind, Answered::on_writer_thread), work_(work) {}

  std::future<Result<>> outcome() { return outcome_.get_future(); }

  Result<> run(Connection& db) override { return work_(db); }
  void answer() override { outcome_.set_value(failure ? Result<>(*failure) : Done{}); }

 private:
  const Work& work_;
  std::promise<Result<>> outcome_;
};

Result<> await(Writer& writer, Request::Kind kind, const Work& work) {
  auto request = std::make_unique<Awaited>(kind, work);
  auto outcome = request->outcome();
  writer.submit(std::move(request));
  return outcome.get();
}

Work watch_notices(const SqlStore::Options& options, NoticeId seen) {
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
struct SqlStore::Parts {
  explicit Parts(Options given) : options(std::move(given)) {}

  ~Parts() {
    // Only a writer that closes last moves the log into the database file.
    idle_readers.clear();
    writer.reset();
  }

  postgres::Serving serving() const {
    return {options.database, options.tenancy, options.patience};
  }

  Result<Connection> open_writer() {
    if (!options.database.empty()) return postgres::open_to_serve(serving());
    auto taken = FolderLock::take(options.folder);
    if (!taken) return taken.error();
    lock.emplace(*std::move(taken));
    return open_to_serve(options.folder);
  }

  Result<NoticeId> adopt_options(Connection& writers) const {
    const auto adopt = [&](Connection& db) -> Result<NoticeId> {
      adopt_policy(db, options.policy, options.now);
      return last_notice(db);
    };
    if (options.database.empty()) return transact(writers, Access::write, adopt);
    // Listing everyone anew can take longer than the writer would wait.
    auto patient = postgres::open_beside_server(options.database, Access::write);
    return patient ? transact(*patient, Access::write, adopt) : patient.error();
  }

  Connection take_reader() {
    std::unique_lock guard(readers_mutex);
    if (idle_readers.empty()) {
      guard.unlock();
      if (!options.database.empty()) return postgres::open_reader(serving());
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

  std::optional<FolderLock> lock;
  Options options;
  std::string name;
  std::mutex readers_mutex;
  std::vector<Connection> idle_readers;
  std::optional<Writer> writer;
};

Result<std::unique_ptr<SqlStore>> SqlStore::open(const Options& options) {
  auto parts = std::make_unique<Parts>(options);
  auto db = parts->open_writer();
  if (!db) return db.error();
  const Address address{options.folder, options.database};
  parts->name = options.database.empty() ? options.folder : address.name();

  const auto seen = parts->adopt_options(*db);
  if (!seen) {
    return Error{"unwritable",
                 "Can't write to the database " + address.name() + ". The log has the cause."};
  }
  parts->writer.emplace(*std::move(db), options.post, watch_notices(parts->options, *seen));
  return std::unique_ptr<SqlStore>(new SqlStore(std::move(parts)));
}

SqlStore::SqlStore(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

SqlStore::~SqlStore() = default;

void SqlStore::commit(std::vector<service::Append> appends, Callback<service::Receipt> done) {
  parts_->writer->submit(std::make_unique<Commit>(policy(), std::move(appends), std::move(done)));
}

void SqlStore::load_match(MatchId id, Callback<service::StoredMatch> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [id](Connection& db) { return store::load_match(db, id); });
}

void SqlStore::load_live_matches(Callback<std::vector<service::StoredMatch>> done) {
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

void SqlStore::authenticate(std::string token, Callback<service::Identity> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [token = std::move(token)](Connection& db) { return store::authenticate(db, token); });
}

void SqlStore::load_standing(PlayerId player, Callback<service::Standing> done) {
  ask(*parts_->writer, Request::Kind::read, std::move(done),
      [player](Connection& db) { return store::load_standing(db, player); });
}

const std::string& SqlStore::name() const { return parts_->name; }
const rating::Policy& SqlStore::policy() const { return parts_->options.policy; }
const ledger::Grants& SqlStore::grants() const { return parts_->options.grants; }
const Histogram& SqlStore::commit_times() const { return parts_->writer->commit_times(); }

Result<> SqlStore::read_now(const Work& work) {
  if (parts_->writer->is_in_doubt()) {
    const auto nothing = [](Connection&) { return Result<>(Done{}); };
    if (auto settled = await(*parts_->writer, Request::Kind::read, nothing); !settled)
      return settled;
  }
  try {
    Connection reader = parts_->take_reader();
    Result<> outcome = in_transaction(reader, Access::read, work);
    parts_->give_back(std::move(reader));
    return outcome;
  } catch (const SqlFault& fault) {
    return storage_failure(fault);
  }
}

Result<> SqlStore::write_now(const Work& work) {
  return await(*parts_->writer, Request::Kind::write, work);
}

}  // namespace crownhead::store
