// What takes time to show of blocks, no-shows, chat and the inbox. tests/e2e/people has the rest.
#include <gmock/gmock.h>

#include "server/service/service.hpp"
#include "server/store/people/chat_lines.hpp"
#include "server/store/people/relations.hpp"
#include "server/store/people/reports.hpp"
#include "tests/server/service/club/club.hpp"
#include "tests/server/service/club/office.hpp"

namespace crownhead::service {
namespace {

using store::Connection;
using testing::IsEmpty;

struct People : testing::Test {
  void TearDown() override { EXPECT_THAT(audit_problems(club), IsEmpty()); }

  void block(const Client& blocker, const Client& other) {
    store::must(club.site.store->write([&](Connection& db) {
      return store::add_relation(db, blocker.player, store::Relation::block, other.player);
    }));
    club.service().refresh(blocker.player);
    club.settle();
  }

  static std::string say(Client& client, const Pair& pair) {
    return client.ask({{"type", "say"}, {"match", pair.id}, {"phrase", "hello"}});
  }

  std::int64_t wait_of(Client& client) {
    if (client.ask(with_terms("seek")) != "cooling_down") return 0;
    return client.answer.at("params").at("wait_ms").as_int64() / 1000;
  }

  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
  Client& cy = club.guest();
};

TEST_F(People, BlockedPlayersAreNeverPairedButBothFindOthers) {
  block(bob, ann);
  for (Client* seeker : {&ann, &bob}) seeker->ask(with_terms("seek"));
  club.wait(2min);
  EXPECT_THAT(ann.received("paired"), IsEmpty());
  cy.ask(with_terms("seek"));
  Client& di = club.guest();
  di.ask(with_terms("seek"));
  club.wait(1s);
  EXPECT_EQ(ann.last("paired").at("match"), cy.last("paired").at("match"));
  EXPECT_EQ(bob.last("paired").at("match"), di.last("paired").at("match"));
}

TEST_F(People, ABlockFollowsAGuestIntoTheirAccount) {
  block(ann, cy);
  ASSERT_EQ(sign_in(club, cy, bob), "ok");
  EXPECT_EQ(bob.ask(with_terms("challenge", {{"to", number_of(ann.player)}})), "blocked");
}

TEST_F(People, TheThirdNoShowCostsAMinuteAndEachLaterOneTwiceTheLast) {
  const auto stand_up = [&](bool aborts) {
    const Pair pair = club.quick_match(ann, bob);
    bob.ask("ready", pair.id);
    if (aborts) ann.ask("abort", pair.id);
    if (!aborts) club.wait(30s);
  };
  stand_up(true);
  stand_up(false);
  stand_up(true);
  EXPECT_EQ(wait_of(ann), 60);
  club.wait(59s);
  EXPECT_EQ(wait_of(ann), 1);
  club.wait(1s);
  stand_up(true);
  club.restart(1s);
  ann.connect();
  bob.connect();
  EXPECT_EQ(wait_of(ann), 120);
  EXPECT_EQ(wait_of(bob), 0);
  bob.ask({{"type", "unseek"}});

  club.site.now += 3h;
  club.restart(1s);
  ann.connect();
  bob.connect();
  stand_up(true);
  EXPECT_EQ(wait_of(ann), 0);
}

TEST_F(People, WithdrawingAChallengeIsNoNoShowButChallengesAreLimited) {
  const json::object challenge = with_terms("challenge", {{"to", number_of(bob.player)}});
  for (int sent = 0; sent < 10; ++sent) {
    ASSERT_EQ(ann.ask(challenge), "ok");
    ann.ask("abort", text_of(ann.answer.at("match")));
  }
  EXPECT_EQ(ann.ask(challenge), "rate_limited");
  EXPECT_EQ(bob.last("inbox").at("unread"), 1);
  EXPECT_EQ(wait_of(ann), 0);
}

TEST_F(People, AChallengeWaitsForItsPlayerAcrossARestartAndLapsesWithTheHour) {
  bob.disconnect();
  ann.ask(with_terms("challenge", {{"to", number_of(bob.player)}}));
  const json::value code = ann.answer.at("code");
  club.restart(1s);
  bob.connect();
  EXPECT_EQ(bob.last("challenged").at("code"), code);
  club.wait(61min);
  EXPECT_EQ(bob.last("inbox").at("challenges"), json::array());
}

TEST_F(People, OnlyWhoeverWasAwayGetsTheResultAsALetter) {
  const Pair pair = club.match_in_play();
  pair.white.disconnect();
  club.wait(30s);
  pair.white.connect();
  EXPECT_EQ(pair.white.last("inbox").at("unread"), 1);
  EXPECT_THAT(pair.black.received("inbox"), IsEmpty());
}

TEST_F(People, ChatIsLimitedInRateIsNoEventAndClosesWithTheRematch) {
  const Pair pair = club.match_in_play();
  const json::value seq = pair.snapshot().at("seq");
  for (int line = 0; line < 5; ++line) EXPECT_EQ(say(pair.black, pair), "ok");
  EXPECT_EQ(say(pair.black, pair), "rate_limited");
  club.wait(3s);
  EXPECT_EQ(say(pair.black, pair), "ok");
  EXPECT_EQ(pair.snapshot().at("seq"), seq);
  pair.black.ask("resign", pair.id);
  club.wait(59s);
  EXPECT_EQ(say(pair.white, pair), "ok");
  club.wait(1s);
  EXPECT_EQ(say(pair.white, pair), "wrong_phase");
}

TEST_F(People, AReportKeepsItsChatUntilNinetyDaysAfterItIsClosed) {
  const Pair reported = club.match_in_play();
  const Pair other = club.match_in_play();
  say(reported.black, reported);
  say(other.black, other);
  const Instant then = club.now();
  const auto lines_left = [&](Millis later) {
    std::size_t lines = 0;
    club.site.change([&](Connection& db) {
      store::forget_old_reports(db, then + later, 100);
      store::forget_old_chat(db, then + later - club.settings.chat.keep, 100);
      lines = *db.value<std::size_t>("SELECT count(*) FROM chat_lines");
    });
    return lines;
  };
  std::int64_t report = 0;
  club.site.change([&](Connection& db) {
    report = store::must(store::add_report(db, {.reporter = ann.player,
                                                .player = reported.black.player,
                                                .match = MatchId::parse(reported.id)}));
  });

  using std::chrono::days;
  EXPECT_EQ(lines_left(days{7}), 2U);
  EXPECT_EQ(lines_left(days{400}), 1U);
  club.site.change([&](Connection& db) { store::close_report(db, report, then); });
  EXPECT_EQ(lines_left(days{90}), 1U);
  EXPECT_EQ(lines_left(days{91}), 0U);
}

TEST_F(People, GuestsMayOnlyFinishTheirMatchOnceTheSiteIsByInvitation) {
  const Pair pair = club.private_match(club.guest(), club.guest());
  pair.begin();
  Client& outsider = club.guest();
  club.settings.site.is_invite_only = true;
  EXPECT_EQ(outsider.ask("watch", pair.id), "invitation_required");
  EXPECT_EQ(pair.black.ask("watch", pair.id), "ok");
  EXPECT_EQ(pair.black.ask("resign", pair.id), "ok");
  EXPECT_EQ(pair.black.ask("rematch", pair.id), "invitation_required");
}

}  // namespace
}  // namespace crownhead::service
