#include "tests/store/site.hpp"

#include <cstdlib>

#include "store/credentials.hpp"
#include "store/transfers.hpp"

namespace crownhead::store {

TemporaryFolder::TemporaryFolder()
    : path(std::filesystem::temp_directory_path() / "crownhead-XXXXXX") {
  if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("can't make " + path);
}

Site::Site() { restart(); }

SqliteStore::Options Site::options() {
  const auto post = [this](std::function<void()> work) {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(work));
    wake_.notify_one();
  };
  return {
      .folder = folder.path,
      .policy = policy,
      .now = now,
      .post = post,
      .on_player_changed = [this](PlayerId player) { noticed.push_back(player); },
  };
}

void Site::restart() {
  store.reset();
  store = must(SqliteStore::open(options()));
}

void Site::run_posted() {
  std::unique_lock lock(mutex_);
  if (!wake_.wait_for(lock, 60s, [this] { return !posted_.empty(); })) {
    throw std::runtime_error("the store posted nothing");
  }
  const auto work = std::move(posted_.front());
  posted_.pop_front();
  lock.unlock();
  work();
}

void Site::change(const std::function<void(Connection&)>& write) const {
  must(store->write([&](Connection& db) -> Result<> {
    write(db);
    return Done{};
  }));
}

Result<Receipt> Site::commit(std::vector<Append> appends) {
  return await<Receipt>([&](auto done) { store->commit(std::move(appends), std::move(done)); });
}

Result<service::StoredMatch> Site::load(MatchId id) {
  return await<service::StoredMatch>([&](auto done) { store->load_match(id, std::move(done)); });
}

std::vector<service::StoredMatch> Site::load_live() {
  return must(await<std::vector<service::StoredMatch>>(
      [&](auto done) { store->load_live_matches(std::move(done)); }));
}

Result<service::Identity> Site::authenticate(const std::string& token) {
  return await<service::Identity>([&](auto done) { store->authenticate(token, std::move(done)); });
}

service::Standing Site::standing(PlayerId player) {
  return must(
      await<service::Standing>([&](auto done) { store->load_standing(player, std::move(done)); }));
}

SignedIn Site::visit() const {
  return must(
      store->write([&](Connection& db) -> Result<SignedIn> { return create_guest(db, now); }));
}

PlayerId Site::account(std::string_view name) const {
  const NewAccount account{must(accounts::parse_name(name)), {"password", "code"}};
  return must(store->write(
                  [&](Connection& db) { return sign_up(db, account, "", store->grants(), now); }))
      .profile.id;
}

Coins Site::balance(const ledger::Purse& purse) {
  return read([&](Connection& db) { return balance_of(db, purse); });
}

Append Site::opening(Table& table, bool rated) {
  const match::Terms terms{
      .game = game, .clock = {5min, 3s}, .stake = table.stake, .rated = rated, .listed = rated};
  Append append = next(table, match::Created{std::make_shared<const match::Terms>(terms)});
  for (const Seat seat : game::first_seats(2)) {
    const PlayerId player = table.players[index_of(seat)];
    append.events.push_back({now, match::Seated{seat, player, 1500, true}});
    ++table.seq;
    if (table.stake == ledger::no_coins) continue;
    const ledger::Purse pot = ledger::stakes_of(table.id);
    append.transfers.push_back({pot.name + "/in/" + std::to_string(index_of(seat)),
                                ledger::Kind::stake, ledger::purse_of(player), pot, table.stake,
                                table.id, now});
  }
  return append;
}

Append Site::next(Table& table, match::Happening what) const {
  return {.match = table.id, .after = table.seq++, .events = {{now, std::move(what)}}};
}

Append Site::ending(Table& table, std::optional<Seat> winner) const {
  const auto reason = winner ? match::Reason::resignation : match::Reason::agreement;
  Append append = next(table, match::Finished{winner, reason});
  for (const Seat seat : game::first_seats(2)) {
    if (table.stake == ledger::no_coins || winner == opponent_of(seat)) continue;
    const ledger::Purse pot = ledger::stakes_of(table.id);
    const ledger::Purse purse = ledger::purse_of(table.players[index_of(seat)]);
    append.transfers.push_back({pot.name + "/out/" + purse.name,
                                winner ? ledger::Kind::stake_won : ledger::Kind::stake_returned,
                                pot, purse, winner ? table.stake + table.stake : table.stake,
                                table.id, now});
  }
  return append;
}

Table Site::table_for(PlayerId first, PlayerId second, Coins stake) {
  return {.id = MatchId::draw(std::ref(random_)), .players = {first, second}, .stake = stake};
}

Table Site::start(PlayerId first, PlayerId second, Coins stake) {
  Table table = table_for(first, second, stake);
  must(commit({opening(table)}));
  return table;
}

service::Scoring Site::beat(PlayerId winner, PlayerId loser) {
  Table table = table_for(winner, loser);
  const Receipt receipt = must(commit({opening(table), ending(table, black)}));
  now += 1min;
  return *receipt.scoring[1];
}

}  // namespace crownhead::store
