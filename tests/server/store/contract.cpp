#include "tests/server/store/contract.hpp"

#include <gmock/gmock.h>

#include "server/store/account_changes.hpp"
#include "server/store/merging.hpp"

namespace crownhead::store {

using testing::ElementsAre;
using testing::IsEmpty;

void Contract::submit(Append append) {
  rig.subject().commit({std::move(append)}, [this](const Result<Receipt>& result) {
    answers.emplace_back(code_of(result));
  });
}

void Contract::await_answers(std::size_t count) {
  while (answers.size() < count) rig.run_posted();
}

TEST_P(Contract, InterleavedMatchesComeBackWholeAfterARestart) {
  Table one = rig.start(rig.guest(), rig.guest());
  Table other = rig.start(rig.guest(), rig.guest());
  must(rig.commit({rig.next(one, moved(black, "11-15"))}));
  must(rig.commit({rig.next(other, moved(black, "9-14"))}));
  rig.now += 2s;
  must(rig.commit({rig.next(one, moved(white, "24-20"))}));
  rig.restart();

  const auto stored = must(rig.load(one.id));
  EXPECT_THAT(moves_of(stored), ElementsAre("11-15", "24-20"));
  EXPECT_EQ(stored.events.size(), 5);
  EXPECT_EQ(stored.events.back().at, rig.now);
  EXPECT_EQ(stored.players[1]->id, one.players[1]);
  EXPECT_THAT(moves_of(must(rig.load(other.id))), ElementsAre("9-14"));
  EXPECT_EQ(code_of(rig.load(rig.table_for({}, {}).id)), "unknown_match");
}

TEST_P(Contract, OnlyMatchesThatAreNotOverAreLive) {
  Table finished = rig.start(rig.guest(), rig.guest());
  Table cancelled = rig.start(rig.guest(), rig.guest());
  const Table live = rig.start(rig.guest(), rig.guest());
  must(rig.commit({rig.ending(finished, black)}));
  must(rig.commit({rig.next(cancelled, match::Cancelled{black, match::Reason::aborted})}));
  must(rig.commit({rig.next(finished, match::RematchAsked{white})}));

  const auto matches = rig.load_live();
  ASSERT_EQ(matches.size(), 1);
  EXPECT_EQ(matches[0].id, live.id);
  EXPECT_NE(must(rig.load(finished.id)).events.back().as<match::RematchAsked>(), nullptr);
}

TEST_P(Contract, AStaleSeqOrEpochWritesNothing) {
  Table table = rig.start(rig.guest(), rig.guest());
  const Append move = rig.next(table, moved(black, "11-15"));
  for (const match::Seq after : {0, 2, 4}) {
    Append stale = move;
    stale.after = after;
    EXPECT_EQ(code_of(rig.commit({stale})), "stale") << after;
  }
  Append usurped = move;
  usurped.epoch = service::Epoch{2};
  EXPECT_EQ(code_of(rig.commit({usurped})), "stale");

  EXPECT_EQ(code_of(rig.commit({move})), "ok");
  EXPECT_EQ(code_of(rig.commit({move})), "stale");
  EXPECT_THAT(moves_of(must(rig.load(table.id))), ElementsAre("11-15"));
}

TEST_P(Contract, AMatchEndsOnce) {
  Table table = rig.start(rig.guest(), rig.guest());
  must(rig.commit({rig.ending(table, black)}));
  EXPECT_EQ(code_of(rig.commit({rig.ending(table, white)})), "stale");
  EXPECT_EQ(rig.profile(table.players[0]).ratings.at("overall").games, 1);
}

TEST_P(Contract, APlayerSitsInOneLiveMatchAtATime) {
  Table first = rig.start(rig.guest(), rig.guest());
  const PlayerId waiting = rig.guest();
  Table second = rig.table_for(waiting, first.players[0]);
  const Append opened = rig.opening(second);
  EXPECT_EQ(code_of(rig.commit({opened})), "in_match");
  EXPECT_EQ(code_of(rig.load(second.id)), "unknown_match");

  EXPECT_EQ(code_of(rig.commit({rig.ending(first, black), opened})), "ok");
}

TEST_P(Contract, AllThatWasAskedIsDoneBeforeTheStoreGoes) {
  Table table = rig.start(rig.guest(), rig.guest());
  for (int count = 0; count < 100; ++count) submit(rig.next(table, moved(black, "11-15")));
  rig.restart();
  EXPECT_EQ(moves_of(must(rig.load(table.id))).size(), 100);
  EXPECT_EQ(answers, std::vector<std::string>(100, "ok"));
}

TEST_P(Contract, RequestsTakeEffectAndAreAnsweredInOrder) {
  Table table = rig.table_for(rig.guest(), rig.guest());
  const auto count_moves = [&] {
    rig.subject().load_match(table.id, [&](const Result<service::StoredMatch>& stored) {
      answers.emplace_back(stored ? std::to_string(moves_of(*stored).size()) : code_of(stored));
    });
  };
  count_moves();
  submit(rig.opening(table));
  count_moves();
  const Append first = rig.next(table, moved(black, "11-15"));
  submit(first);
  submit(first);
  submit(rig.next(table, moved(white, "24-20")));
  count_moves();
  submit(rig.ending(table, black));
  EXPECT_THAT(answers, IsEmpty());
  await_answers(8);
  EXPECT_THAT(answers, ElementsAre("unknown_match", "ok", "0", "ok", "stale", "ok", "2", "ok"));
}

TEST_P(Contract, OneStaleAppendAmongManyFailsAlone) {
  std::vector<Table> tables(5);
  for (Table& table : tables) table = rig.start(rig.guest(), rig.guest());
  --tables[1].seq;
  tables[3].id = rig.table_for({}, {}).id;
  for (Table& table : tables) {
    Append both = rig.next(table, moved(black, "11-15"));
    both.events.push_back({rig.now, moved(white, std::string(table.id.text()))});
    submit(both);
  }
  await_answers(5);
  EXPECT_THAT(answers, ElementsAre("ok", "stale", "ok", "stale", "ok"));
  EXPECT_THAT(moves_of(must(rig.load(tables[1].id))), IsEmpty());
  for (const Table& table : {tables[0], tables[2], tables[4]}) {
    EXPECT_THAT(moves_of(must(rig.load(table.id))), ElementsAre("11-15", table.id.text()));
  }
}

TEST_P(Contract, ACommitIsAllOrNothing) {
  Table table = rig.start(rig.guest(), rig.guest());
  Table poor = rig.table_for(rig.account("Ada"), rig.account("Bea"), Coins{1001});
  EXPECT_EQ(code_of(rig.commit({rig.ending(table, black), rig.opening(poor)})), "no_funds");
  EXPECT_EQ(rig.load_live().size(), 1);
  EXPECT_THAT(rig.profile(table.players[0]).ratings, IsEmpty());
  EXPECT_EQ(code_of(rig.load(poor.id)), "unknown_match");
}

TEST_P(Contract, AReceiptHasTheNewCoinsAndRatings) {
  Table table = rig.start(rig.account("Ada"), rig.account("Bea"), Coins{100});
  const Receipt moving = must(rig.commit({rig.next(table, moved(black, "11-15"))}));
  EXPECT_THAT(moving.changed, IsEmpty());
  ASSERT_EQ(moving.scoring.size(), 1);
  EXPECT_FALSE(moving.scoring[0]);

  const Receipt ending = must(rig.commit({rig.ending(table, white)}));
  ASSERT_EQ(ending.changed.size(), 2);
  EXPECT_EQ(ending.changed[0].coins, Coins{900});
  EXPECT_EQ(ending.changed[1].coins, Coins{1100});
  const auto due =
      rating::rate(rig.policy, {"english", rating::overall, rating::Score::loss, rig.now}, {}, {});
  EXPECT_EQ(ending.scoring[0]->changes, due);
  rig.restart();
  EXPECT_EQ(must(rig.load(table.id)).scoring.changes, due);
  EXPECT_EQ(must(rig.load(table.id)).players[1], ending.changed[1]);
}

TEST_P(Contract, TextComesBackAsItWent) {
  using namespace std::string_literals;
  const std::string text = "{\"a\",NULL} \\ '; -- $1 Ада 😀 \0 end"s;
  Table table = rig.start(rig.guest(), rig.guest());
  must(rig.commit({rig.next(table, moved(black, text))}));
  EXPECT_THAT(moves_of(must(rig.load(table.id))), ElementsAre(text));
}

TEST_P(Contract, ATokenIsGoodUntilItsAccountIsClosed) {
  const PlayerId ada = rig.account("Ada");
  std::string token;
  rig.change([&](Connection& db) { token = open_session(db, ada, rig.now).token; });
  const service::Identity identity = must(rig.authenticate(token));
  EXPECT_EQ(identity.profile.name, "Ada");
  EXPECT_THAT(rig.player_state(ada).sessions, testing::Contains(identity.session));
  EXPECT_EQ(code_of(rig.authenticate(token + '\0')), "unauthorized");

  rig.change([&](Connection& db) { ban_player(db, ada); });
  EXPECT_EQ(code_of(rig.authenticate(token)), "unauthorized");
  EXPECT_TRUE(rig.player_state(ada).closed);
  EXPECT_TRUE(rig.player_state(PlayerId{999}).closed);
}

TEST_P(Contract, AMergedGuestIsItsAccount) {
  const Table table = rig.start(rig.guest(), rig.guest());
  const PlayerId ada = rig.account("Ada");
  rig.change(
      [&](Connection& db) { must(merge_guest(db, rig.policy, table.players[1], ada, rig.now)); });
  EXPECT_EQ(rig.profile(table.players[1]).id, ada);
  EXPECT_EQ(rig.load_live().at(0).players[1]->name, "Ada");
}

}  // namespace crownhead::store
