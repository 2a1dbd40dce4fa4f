#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "store/database.hpp"
#include "store/notices.hpp"
#include "store/players.hpp"
#include "tests/store/site.hpp"

namespace crownhead::store {
namespace {

using testing::ElementsAre;

match::Moved moved(Seat seat, std::string text) { return {seat, std::move(text)}; }

std::vector<std::string> moves_of(const service::StoredMatch& stored) {
  std::vector<std::string> moves;
  for (const match::Event& event : stored.events) {
    if (const auto* move = event.as<match::Moved>()) moves.push_back(move->move);
  }
  return moves;
}

// Keeps the writer busy for as long as it lives, so that the requests made meanwhile queue up.
class Hold {
 public:
  explicit Hold(SqliteStore& store)
      : thread_([this, &store] {
          must(store.write([this](Connection&) -> Result<> {
            begun_.set_value();
            released_.get_future().wait();
            return Done{};
          }));
        }) {
    begun_.get_future().wait();
  }

  ~Hold() { released_.set_value(); }

 private:
  std::promise<void> begun_;
  std::promise<void> released_;
  std::jthread thread_;
};

class Commits : public testing::Test, public Site {
 protected:
  void submit(Append append) {
    store->commit({std::move(append)},
                  [this](const Result<Receipt>& result) { answers.push_back(code_of(result)); });
  }

  void alter(const std::string& sql) const {
    must(open_beside_server(folder.path, Access::write)).run_script(sql);
  }

  std::vector<std::string_view> answers;
};

TEST_F(Commits, InterleavedMatchesComeBackWholeAfterARestart) {
  Table one = start(guest(), guest());
  Table other = start(guest(), guest());
  must(commit({next(one, moved(black, "11-15"))}));
  must(commit({next(other, moved(black, "9-14"))}));
  now += 2s;
  must(commit({next(one, moved(white, "24-20"))}));
  restart();

  const auto stored = must(load(one.id));
  EXPECT_THAT(moves_of(stored), ElementsAre("11-15", "24-20"));
  EXPECT_EQ(stored.events.size(), 5);
  EXPECT_EQ(stored.events.back().at, now);
  EXPECT_EQ(stored.players[1]->id, one.players[1]);
  EXPECT_THAT(moves_of(must(load(other.id))), ElementsAre("9-14"));
  EXPECT_EQ(code_of(load(table_for({}, {}).id)), "unknown_match");
}

TEST_F(Commits, OnlyMatchesThatAreNotOverAreLive) {
  Table finished = start(guest(), guest());
  Table cancelled = start(guest(), guest());
  const Table live = start(guest(), guest());
  must(commit({ending(finished, black)}));
  must(commit({next(cancelled, match::Cancelled{black, match::Reason::aborted})}));
  must(commit({next(finished, match::RematchAsked{white})}));

  const auto matches = load_live();
  ASSERT_EQ(matches.size(), 1);
  EXPECT_EQ(matches[0].id, live.id);
  EXPECT_NE(must(load(finished.id)).events.back().as<match::RematchAsked>(), nullptr);
}

TEST_F(Commits, AStaleSeqOrEpochWritesNothing) {
  Table table = start(guest(), guest());
  const Append move = next(table, moved(black, "11-15"));
  for (const match::Seq after : {0, 2, 4}) {
    Append stale = move;
    stale.after = after;
    EXPECT_EQ(code_of(commit({stale})), "stale") << after;
  }
  Append usurped = move;
  usurped.epoch = service::Epoch{2};
  EXPECT_EQ(code_of(commit({usurped})), "stale");

  EXPECT_EQ(code_of(commit({move})), "ok");
  EXPECT_EQ(code_of(commit({move})), "stale");
  EXPECT_THAT(moves_of(must(load(table.id))), ElementsAre("11-15"));
}

TEST_F(Commits, AMatchEndsOnce) {
  Table table = start(guest(), guest());
  must(commit({ending(table, black)}));
  EXPECT_EQ(code_of(commit({ending(table, white)})), "stale");
  EXPECT_EQ(profile(table.players[0]).ratings.at("overall").games, 1);
}

TEST_F(Commits, APlayerSitsInOneLiveMatchAtATime) {
  Table first = start(guest(), guest());
  const PlayerId waiting = guest();
  Table second = table_for(waiting, first.players[0]);
  const Append opened = opening(second);
  EXPECT_EQ(code_of(commit({opened})), "in_match");
  EXPECT_EQ(code_of(load(second.id)), "unknown_match");

  EXPECT_EQ(code_of(commit({ending(first, black), opened})), "ok");
}

TEST_F(Commits, WaitingRequestsShareOneCommitAndARefusalSpoilsNoOther) {
  Table one = start(guest(), guest());
  Table other = start(guest(), guest());
  Table poor = table_for(account("Ada"), account("Bea"), Coins{1001});
  {
    const Hold hold(*store);
    const Append move = next(one, moved(black, "11-15"));
    submit(move);
    submit(opening(poor));
    submit(move);
    submit(ending(other, white));
    submit(next(one, moved(white, "24-20")));
  }
  run_posted();
  EXPECT_THAT(answers, ElementsAre("ok", "no_funds", "stale", "ok", "ok"));
  restart();
  EXPECT_THAT(moves_of(must(load(one.id))), ElementsAre("11-15", "24-20"));
  EXPECT_EQ(load_live().size(), 1);
}

TEST_F(Commits, AllThatWasAskedIsDoneBeforeTheStoreGoes) {
  Table table = start(guest(), guest());
  for (int count = 0; count < 100; ++count) submit(next(table, moved(black, "11-15")));
  restart();
  EXPECT_EQ(moves_of(must(load(table.id))).size(), 100);
  EXPECT_EQ(answers, std::vector<std::string_view>(100, "ok"));
}

TEST_F(Commits, AFullDiskRefusesWritesServesReadsAndRecovers) {
  const SignedIn visitor = visit();
  Table table = start(visitor.profile.id, guest());
  const auto limit_pages = [&](int pages) {
    change([&](Connection& db) {
      db.run_script("PRAGMA max_page_count = " + std::to_string(pages));
    });
  };
  limit_pages(1);
  const Append small = next(table, moved(black, "11-15"));
  const Append large = next(table, moved(white, std::string(100'000, 'x')));
  {
    const Hold hold(*store);
    submit(small);
    submit(large);
    store->load_match(table.id, [&](const Result<service::StoredMatch>& stored) {
      EXPECT_THAT(moves_of(must(stored)), ElementsAre());
      answers.emplace_back("loaded");
    });
  }
  run_posted();
  EXPECT_THAT(answers, ElementsAre("storage_failed", "storage_failed", "loaded"));

  limit_pages(100'000);
  EXPECT_EQ(code_of(commit({small, large})), "ok");
}

TEST_F(Commits, ADamagedMatchIsNamedAndLeftOutWhileOthersGoOn) {
  const Table garbled = start(guest(), guest());
  const Table torn = start(guest(), guest());
  const Table sound = start(guest(), guest());
  alter("UPDATE events SET body = '{' WHERE id = 2; DELETE FROM events WHERE id = 5");

  for (const MatchId id : {garbled.id, torn.id}) {
    const auto loaded = load(id);
    ASSERT_EQ(code_of(loaded), "damaged");
    EXPECT_THAT(loaded.error().message,
                testing::HasSubstr("Event 2 of match " + std::string(id.text())));
  }
  const auto live = load_live();
  ASSERT_EQ(live.size(), 1);
  EXPECT_EQ(live[0].id, sound.id);
}

TEST_F(Commits, AReadThatMeetsDamageSpoilsNoMoveInItsGroup) {
  const Table broken = start(guest(), guest());
  Table sound = start(guest(), guest());
  alter("UPDATE seats SET seat = 7 WHERE player = " +
        std::to_string(number_of(broken.players[0])));
  {
    const Hold hold(*store);
    submit(next(sound, moved(black, "11-15")));
    store->load_match(broken.id, [&](const auto& stored) { answers.push_back(code_of(stored)); });
  }
  run_posted();
  EXPECT_THAT(answers, ElementsAre("ok", "storage_failed"));
}

TEST_F(Commits, AWriteThatFailsIsUndone) {
  PlayerId refused{};
  const auto outcome = store->write([&](Connection& db) -> Result<> {
    refused = add_guest(db, "Nobody", now);
    return Error{"name_taken", "Taken."};
  });
  EXPECT_EQ(code_of(outcome), "name_taken");
  EXPECT_FALSE(read([&](Connection& db) { return find_player(db, refused); }));
}

TEST_F(Commits, AReadSeesOneMomentWhileWritesGoOn) {
  const auto count = [](Connection& db) { return *db.value<int>("SELECT count(*) FROM players"); };
  const int added = read([&](Connection& db) {
    const int before = count(db);
    guest();
    return count(db) - before;
  });
  EXPECT_EQ(added, 0);
  EXPECT_EQ(read(count), 1);
}

TEST_F(Commits, TheServerHearsOfAnotherProcessesChange) {
  const PlayerId player = guest();
  Connection beside = must(open_beside_server(folder.path, Access::write));
  leave_notice(beside, player);
  run_posted();
  EXPECT_THAT(noticed, ElementsAre(player));
}

TEST_F(Commits, ATokenIsKnownByItsHashAlone) {
  const SignedIn visitor = visit();
  EXPECT_EQ(must(authenticate(visitor.token)).profile, visitor.profile);
  const auto kept = read(
      [](Connection& db) { return *db.value<std::string>("SELECT token_hash FROM sessions"); });
  EXPECT_EQ(code_of(authenticate(kept)), "unauthorized");
  EXPECT_EQ(code_of(authenticate("")), "unauthorized");
}

}  // namespace
}  // namespace crownhead::store
