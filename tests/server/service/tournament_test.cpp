// Tournaments on the real service and store.
#include <gmock/gmock.h>

#include "server/service/service.hpp"
#include "server/store/tournaments/log.hpp"
#include "site/accounts/secrets.hpp"
#include "tests/server/service/club/club.hpp"
#include "tests/server/service/club/office.hpp"

namespace crownhead::service {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using tournament::Score;

struct Tournament : testing::Test {
  void TearDown() override {
    if (!is_altered) EXPECT_THAT(audit_problems(club), IsEmpty());
  }

  void make(tournament::Terms terms) {
    if (terms.game.empty()) terms.game = "english";
    if (!terms.clock.is_slow()) terms.clock = {5min, 3s};
    if (terms.rounds == 0) terms.rounds = 1;
    id = TournamentId::draw(accounts::secure_random);
    TournamentWrite write = creation_of(id, terms, club.now());
    write.billing = {.name = "Club night", .organiser = ann.player};
    club.site.change([&](store::Connection& db) {
      EXPECT_TRUE(write_tournament(db, club.settings.rating, write));
    });
  }

  std::string give(const tournament::Command& command) {
    std::string outcome = "unanswered";
    club.service().tournaments().submit(id, command, [&outcome](const Result<>& done) {
      outcome = done ? "ok" : done.error().code;
    });
    club.wait(0ms);
    return outcome;
  }

  std::string enter(const Client& client) {
    return give(tournament::Enter{{client.player, 1500}});
  }

  // Ann has the first seat.
  Pair start(const tournament::Terms& terms = {}) {
    make(terms);
    enter(ann);
    enter(bob);
    give(tournament::Start{});
    return first_board();
  }

  Pair first_board() {
    club.wait(0ms);
    return club.pair_for(std::string(state().boards.at(0).match.value().text()), ann, bob);
  }

  tournament::Tournament state() {
    SharedTournament found;
    club.service().tournaments().with(
        id, [&](const Result<LiveTournament*>& live) { found = (*live)->state; });
    club.settle();
    return *found;
  }

  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
  TournamentId id;
  bool is_altered = false;
};

TEST_F(Tournament, ItsMatchComesAsPairedAndHasNoWayOutButResigning) {
  const Pair pair = start({.fee = {100}});
  EXPECT_EQ(text_of(bob.last("paired").at("match")), pair.id);
  EXPECT_EQ(pair.phase(), "countdown");
  EXPECT_EQ(text_of(pair.snapshot().at("tournament")), id.text());
  EXPECT_EQ(pair.snapshot().at("rated"), false);
  EXPECT_EQ(club.coins(ann), 900);
  EXPECT_EQ(ann.ask("abort", pair.id), "too_late_to_abort");
  club.wait(5s);
  pair.play({"11-15", "23-19"});
  EXPECT_EQ(ann.ask("take_back", pair.id), "no_take_back");
  ann.ask("resign", pair.id);
  EXPECT_EQ(ann.ask("rematch", pair.id), "rematch_closed");
  club.wait(200ms);
  EXPECT_EQ(state().phase, tournament::Phase::finished);
  EXPECT_EQ(bob.last("player").at("player").at("coins"), 1025);
}

TEST_F(Tournament, APlayerHasAMinuteToTurnUpAndThenForfeits) {
  make({});
  enter(ann);
  enter(bob);
  ann.disconnect();
  give(tournament::Start{});
  const Pair pair = first_board();
  club.wait(64s);
  EXPECT_EQ(pair.phase(), "playing");
  club.wait(2s);
  EXPECT_EQ(state().boards[0].score, Score::second_by_forfeit);
}

TEST_F(Tournament, NobodyScoresWhenNeitherTurnsUp) {
  start();
  ann.disconnect();
  bob.disconnect();
  club.wait(66s);
  EXPECT_EQ(state().boards[0].score, Score::double_forfeit);
}

TEST_F(Tournament, ANoShowAtCardsForfeitsToo) {
  start({.game = "whot"});
  bob.disconnect();
  club.wait(40s);
  EXPECT_EQ(state().boards[0].score, Score::first_by_forfeit);
}

TEST_F(Tournament, CancellingCallsItsMatchesOff) {
  const Pair pair = start({.clock = {.days = 1}, .fee = {100}});
  give(tournament::Cancel{});
  EXPECT_EQ(pair.result(), "cancelled: voided");
  EXPECT_EQ(club.coins(bob), 1000);
}

TEST_F(Tournament, ASearchAndAnOpenInvitationGiveWayToTheBoard) {
  ann.ask(with_terms("seek"));
  bob.ask(with_terms("challenge"));
  make({});
  enter(ann);
  enter(bob);
  give(tournament::Start{});
  club.wait(400ms);
  EXPECT_EQ(first_board().phase(), "countdown");
  EXPECT_TRUE(ann.last("seek").at("seek").is_null());
}

TEST_F(Tournament, AResultThatCameJustBeforeAKillCountsAndIsPaidOnce) {
  const Pair pair = start({.fee = {100}, .prizes = {100}});
  club.wait(5s);
  bob.ask("resign", pair.id);
  ASSERT_EQ(state().phase, tournament::Phase::playing);
  for (int kills = 0; kills < 2; ++kills) {
    club.restart(1min);
    club.wait(1s);
  }
  EXPECT_EQ(state().boards[0].score, Score::first);
  EXPECT_EQ(club.coins(ann), 1100);
}

TEST_F(Tournament, ARoundIsPairedOnceThoughItsWritesAreInDoubt) {
  make({.starts_at = club.now() + 1s});
  enter(ann);
  enter(bob);
  for (const auto fault : {Disk::Fault::unknown_and_lost, Disk::Fault::unknown_but_written}) {
    club.disk.fault = fault;
    club.wait(2s);
  }
  club.disk.fault.reset();
  club.wait(2s);
  EXPECT_EQ(state().boards.size(), 1);
  EXPECT_EQ(text_of(ann.last("paired").at("match")), first_board().id);
}

TEST_F(Tournament, OneThatWaitsLeavesMemoryAndStartsOnTime) {
  make({.starts_at = club.now() + 2min + 700ms});
  enter(ann);
  enter(bob);
  club.wait(1min);
  EXPECT_EQ(club.service().tournaments().find(id), nullptr);
  club.wait(61s);
  EXPECT_EQ(bob.received("paired").size(), 1);
}

TEST_F(Tournament, AFeeNeedsTheCoinsAndEarnsNoTopUp) {
  make({.fee = {1001}});
  EXPECT_EQ(enter(bob), "no_funds");
  EXPECT_THAT(state().entrants, IsEmpty());
  make({.fee = {1000}});
  EXPECT_EQ(enter(bob), "ok");
  EXPECT_EQ(top_up(club, bob), "top_up_not_needed");
}

TEST_F(Tournament, AGuestWhoSignsInKeepsTheirPlaceUnlessTheAccountHasOne) {
  Client& guest = club.guest();
  make({});
  enter(ann);
  enter(guest);
  EXPECT_EQ(sign_in(club, guest, ann), "in_match");
  enter(bob);
  give(tournament::Withdraw{2});
  EXPECT_EQ(sign_in(club, guest, bob), "ok");
  give(tournament::Start{});
  EXPECT_EQ(first_board().seat(1).at("name"), "Bob");
}

TEST_F(Tournament, ADeletedAccountIsTakenOutAndLosesItsGame) {
  start();
  delete_account(club, bob);
  club.wait(1s);
  EXPECT_EQ(state().boards[0].score, Score::first_by_forfeit);
}

TEST_F(Tournament, ALeaguesResultIsTakenInWhileNobodyLooks) {
  const Pair pair = start({.format = tournament::Format::round_robin, .clock = {.days = 3}});
  EXPECT_EQ(bob.last("slow").at("matches").as_array().size(), 1);
  club.wait(1min);
  EXPECT_EQ(club.service().tournaments().find(id), nullptr);
  bob.ask("resign", pair.id);
  club.wait(6s);
  EXPECT_EQ(state().phase, tournament::Phase::finished);
}

TEST_F(Tournament, WatchersHearOfChangesAndOfChat) {
  make({});
  Client& visitor = club.visitor();
  const json::object say{{"type", "say"}, {"tournament", id.text()}, {"text", "Welcome!"}};
  EXPECT_EQ(ann.ask(say), "unknown_tournament");
  for (Client* client : {&visitor, &ann}) {
    EXPECT_EQ(client->ask({{"type", "watch"}, {"tournament", id.text()}}), "ok");
  }
  enter(bob);
  ann.ask(say);
  club.wait(200ms);
  EXPECT_EQ(visitor.last("tournament").at("seq"), 2);
  EXPECT_EQ(visitor.last("chat").at("text"), "Welcome!");
  EXPECT_THAT(bob.received("chat"), IsEmpty());
  give(tournament::Remove{0});
  bob.ask({{"type", "watch"}, {"tournament", id.text()}});
  EXPECT_EQ(bob.ask(say), "forbidden");
}

TEST_F(Tournament, TheAuditNamesWhatHasBeenAltered) {
  const Pair pair = start({.fee = {10}});
  club.wait(5s);
  bob.ask("resign", pair.id);
  club.wait(1s);
  ASSERT_THAT(audit_problems(club), IsEmpty());
  is_altered = true;
  struct Alteration {
    store::Sql change;
    const char* problem;
  };
  const std::vector<Alteration> cases{
      {"UPDATE boards SET counted = 2", "What it counts as"},
      {"UPDATE boards SET score = NULL", "Its result for its tournament"},
      {"UPDATE tournaments SET phase = 1", "The phase"},
      {"UPDATE tournament_events SET body = replace(body, '\"first\"', '\"second\"')",
       "The amount"},
      {"DELETE FROM tournament_events WHERE kind = 'paired'", "is missing"},
  };
  for (const auto& [change, problem] : cases) {
    club.site.change([&](store::Connection& db) { db.run(change); });
    EXPECT_THAT(audit_problems(club), Contains(HasSubstr(problem)));
  }
}

}  // namespace
}  // namespace crownhead::service
