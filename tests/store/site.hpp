// A real store in a folder of its own, and a test's thread standing in for the service's.
#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <stdexcept>

#include "store/sessions.hpp"
#include "store/sqlite_store.hpp"

namespace crownhead::store {

using ledger::Coins;
using service::Append;
using service::Receipt;

inline constexpr Seat black{0};
inline constexpr Seat white{1};

// The error's code, or "ok".
template <typename Value>
std::string_view code_of(const Result<Value>& result) {
  return result ? "ok" : result.error().code;
}

template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { std::filesystem::remove_all(path); }

  std::string path;
};

// A match as its owner remembers it.
struct Table {
  MatchId id;
  match::Seq seq = 0;
  std::array<PlayerId, 2> players{};
  Coins stake;
};

class Site {
 public:
  Site();

  SqliteStore::Options options();
  void restart();

  // Runs the next batch that the store posts.
  void run_posted();

  template <typename Value>
  Result<Value> await(const std::function<void(service::Callback<Value>)>& ask) {
    std::optional<Result<Value>> answer;
    ask([&](Result<Value> result) { answer = std::move(result); });
    while (!answer) run_posted();
    return *std::move(answer);
  }

  template <typename Function>
  auto read(Function function) {
    using Value = std::invoke_result_t<Function, Connection&>;
    return must(store->read([&](Connection& db) -> Result<Value> { return function(db); }));
  }

  void change(const std::function<void(Connection&)>& write) const;

  Result<Receipt> commit(std::vector<Append> appends);
  Result<service::StoredMatch> load(MatchId id);
  std::vector<service::StoredMatch> load_live();
  Result<service::Identity> authenticate(const std::string& token);
  service::Standing standing(PlayerId player);

  SignedIn visit() const;
  PlayerId guest() const { return visit().profile.id; }
  PlayerId account(std::string_view name) const;
  protocol::Profile profile(PlayerId player) { return standing(player).profile; }
  Coins balance(const ledger::Purse& purse);

  // These make an append and count its events, but don't commit it.
  Append opening(Table& table, bool rated = true);
  Append next(Table& table, match::Happening what) const;
  Append ending(Table& table, std::optional<Seat> winner) const;

  Table table_for(PlayerId first, PlayerId second, Coins stake = {});
  Table start(PlayerId first, PlayerId second, Coins stake = {});

  // A whole rated match, which the first player wins, and a minute's rest.
  service::Scoring beat(PlayerId winner, PlayerId loser);

  TemporaryFolder folder;
  rating::Policy policy;
  std::string game = "english";
  Instant now = from_unix_ms(1'800'000'000'000);
  std::vector<PlayerId> noticed;

 private:
  Random random_{1};
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> posted_;

 public:
  std::unique_ptr<SqliteStore> store;  // last, since it posts until it is gone
};

}  // namespace crownhead::store
