// From the ready check to the first moves.
#include <gmock/gmock.h>

#include "tests/server/service/club/club.hpp"

namespace crownhead::service {
namespace {

using testing::ElementsAre;

struct Start : testing::Test {
  Club club;
  Client& ann = club.guest();
  Client& bob = club.guest();
  Pair match = club.private_match(ann, bob);
};

TEST_F(Start, TheLastMomentToConfirmStartsTheCountdown) {
  EXPECT_EQ(match.phase(), "ready_check");
  EXPECT_EQ(ann.ask("ready", match.id), "ok");
  club.wait(30s - 1ms);
  EXPECT_EQ(bob.ask("ready", match.id), "ok");
  EXPECT_EQ(match.phase(), "countdown");
}

TEST(QuickStart, APlayerWhoDoesNotConfirmCallsTheMatchOff) {
  Club club;
  Client& one = club.guest();
  const Pair match = club.quick_match(one, club.guest());
  match.black.ask("ready", match.id);
  club.wait(30s);
  EXPECT_EQ(match.white.ask("ready", match.id), "wrong_phase");
  EXPECT_EQ(match.result(), "cancelled: not_ready");
  EXPECT_EQ(match.snapshot().at("cancelled_by"), 1);
  EXPECT_EQ(match.black.ask(with_terms("seek")), "ok");
}

TEST_F(Start, ConfirmingTwiceCountsOnce) {
  EXPECT_EQ(ann.ask("ready", match.id), "ok");
  EXPECT_EQ(ann.ask("ready", match.id), "ok");
  EXPECT_EQ(match.phase(), "ready_check");
  EXPECT_THAT(bob.kinds(), ElementsAre("ready"));
}

TEST_F(Start, NoMoveAndNoResignationIsTakenDuringTheCountdown) {
  ann.ask("ready", match.id);
  bob.ask("ready", match.id);
  club.wait(5s - 1ms);
  EXPECT_EQ(match.move(ann, "11-15"), "wrong_phase");
  EXPECT_EQ(bob.ask("resign", match.id), "wrong_phase");
  club.wait(1ms);
  EXPECT_EQ(match.phase(), "playing");
  EXPECT_EQ(bob.ask("resign", match.id), "ok");
  EXPECT_EQ(match.result(), "0 wins by resignation");
}

TEST_F(Start, FirstMovesCostNoTimeAndEarnNoIncrement) {
  match.begin();
  club.wait(30s - 1ms);
  EXPECT_EQ(match.move(ann, "11-15"), "ok");
  club.wait(30s - 1ms);
  EXPECT_EQ(match.snapshot().at("running"), nullptr);
  EXPECT_EQ(match.move(bob, "23-19"), "ok");
  EXPECT_EQ(match.clock(0), 5min);
  EXPECT_EQ(match.clock(1), 5min);
  club.wait(1s);
  EXPECT_EQ(match.clock(0), 5min - 1s);
}

TEST_F(Start, AMissedFirstMoveCancelsTheMatch) {
  match.begin();
  club.wait(30s);
  EXPECT_EQ(match.result(), "cancelled: no_first_move");
}

TEST_F(Start, SoDoesAMissedReply) {
  match.begin();
  match.play({"11-15"});
  club.wait(30s);
  EXPECT_EQ(match.move(bob, "23-19"), "wrong_phase");
  EXPECT_EQ(match.result(), "cancelled: no_first_move");
}

TEST_F(Start, EitherPlayerMayAbortUntilBothHaveMoved) {
  match.begin();
  match.play({"11-15"});
  EXPECT_EQ(ann.ask("abort", match.id), "ok");
  EXPECT_EQ(match.result(), "cancelled: aborted");
}

TEST_F(Start, NobodyMayAbortOnceBothHaveMoved) {
  match.begin();
  match.play({"11-15", "23-19"});
  EXPECT_EQ(bob.ask("abort", match.id), "too_late_to_abort");
}

TEST_F(Start, EachSeatIsToldWhatItCanDo) {
  const auto actions = [&] { return match.snapshot().at("actions"); };
  using List = json::array;
  ann.ask("ready", match.id);
  EXPECT_EQ(actions().at(0), List{"abort"});
  EXPECT_EQ(actions().at(1), (List{"ready", "abort"}));
  match.begin();
  match.play({"11-15", "23-19"});
  ann.ask("draw", match.id);
  EXPECT_EQ(actions().at(0), (List{"resign", "take_back"}));
  EXPECT_EQ(actions().at(1), (List{"resign", "draw", "decline_draw", "take_back"}));
}

TEST(CancelledMatch, IsNotRated) {
  Club club;
  Client& ann = club.guest();
  const Pair match = club.quick_match(ann, club.guest());
  match.begin();
  match.play({"11-15"});
  match.white.ask("abort", match.id);
  EXPECT_TRUE(club.site.profile(match.black.player).ratings.empty());
  EXPECT_TRUE(club.site.profile(match.white.player).ratings.empty());
}

struct Stakes : testing::Test {
  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
  Pair match = club.private_match(ann, bob, {{"stake", 600}});
};

TEST_F(Stakes, GoIntoEscrowTogetherWhenBothHaveConfirmed) {
  ann.ask("ready", match.id);
  EXPECT_EQ(club.coins(ann), 1000);
  bob.ask("ready", match.id);
  EXPECT_EQ(club.coins(ann), 400);
  EXPECT_EQ(bob.last("player").at("player").at("coins"), 400);
}

TEST_F(Stakes, DoNotMoveWhenTheReadyCheckFails) {
  ann.ask("ready", match.id);
  club.wait(30s);
  EXPECT_EQ(club.coins(ann), 1000);
  EXPECT_TRUE(ann.received("player").empty());
}

TEST_F(Stakes, CallTheMatchOffIfOneCannotBeCovered) {
  const Pair other = club.match_in_play();
  bob.ask({{"type", "back"}, {"match", other.id}, {"seat", 0}, {"coins", 401}});
  ann.ask("ready", match.id);
  EXPECT_EQ(bob.ask("ready", match.id), "ok");
  EXPECT_EQ(match.result(), "cancelled: no_funds");
  EXPECT_EQ(club.coins(ann), 1000);
  EXPECT_EQ(club.coins(bob), 599);
}

TEST_F(Stakes, ComeBackAfterAMissedFirstMove) {
  match.begin();
  club.wait(30s);
  EXPECT_EQ(club.coins(ann), 1000);
  EXPECT_EQ(club.coins(bob), 1000);
}

}  // namespace
}  // namespace crownhead::service
