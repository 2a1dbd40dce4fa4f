// What only a friendly match has: take-backs, and no clock.
#include <gmock/gmock.h>

#include "tests/server/service/club/club.hpp"
#include "tests/server/service/club/office.hpp"

namespace crownhead::service {
namespace {

using testing::IsEmpty;

struct Friendly : testing::Test {
  void TearDown() override { EXPECT_THAT(audit_problems(club), IsEmpty()); }

  Pair begin(const json::object& terms = {}) {
    Pair pair = club.private_match(ann, bob, terms);
    pair.begin();
    return pair;
  }

  static std::string reason_given_to(const Client& client) {
    return text_of(client.answer.at("params").at("reason"));
  }

  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
};

TEST_F(Friendly, ATakeBackUndoesTheAskersLastMoveAndGivesTheTimeBack) {
  const Pair pair = begin();
  pair.play({"11-15", "23-19"});
  const json::value position = pair.snapshot().at("fen");
  club.wait(20s);
  pair.play({"8-11"});
  club.wait(10s);

  EXPECT_EQ(ann.ask("take_back", pair.id), "ok");
  EXPECT_EQ(ann.ask("take_back", pair.id), "ok");
  EXPECT_EQ(pair.snapshot().at("take_back_offer"), 0);
  EXPECT_EQ(bob.ask("take_back", pair.id), "ok");
  EXPECT_EQ(pair.snapshot().at("moves"), json::array({"11-15", "23-19"}));
  EXPECT_EQ(ann.last("event").at("ply"), 2);
  EXPECT_EQ(ann.last("event").at("fen"), position);
  EXPECT_EQ(pair.clock(0), 5min);
  EXPECT_EQ(pair.clock(1), 5min);

  pair.play({"9-14"});
  club.restart(1s);
  EXPECT_EQ(pair.snapshot().at("moves"), json::array({"11-15", "23-19", "9-14"}));
}

TEST_F(Friendly, TheReplyGoesTooAndTheMatchStaysBinding) {
  const Pair pair = begin();
  pair.play({"11-15"});
  EXPECT_EQ(ann.ask("take_back", pair.id), "no_take_back");
  pair.play({"23-19"});
  ann.ask("take_back", pair.id);
  bob.ask("take_back", pair.id);
  EXPECT_EQ(pair.snapshot().at("moves"), json::array());
  EXPECT_EQ(ann.ask("abort", pair.id), "too_late_to_abort");
  EXPECT_EQ(bob.ask("take_back", pair.id), "no_take_back");
  EXPECT_EQ(pair.snapshot().at("backing_plies"), 17);
}

TEST_F(Friendly, ARefusalStandsUntilTheAskerHasMovedAgainAndAMoveEndsARequest) {
  const Pair pair = begin();
  pair.play({"11-15", "23-19"});
  EXPECT_EQ(bob.ask("decline_take_back", pair.id), "no_take_back");
  ann.ask("take_back", pair.id);
  EXPECT_EQ(ann.ask("decline_take_back", pair.id), "no_take_back");
  EXPECT_EQ(bob.ask("decline_take_back", pair.id), "ok");
  ann.ask("take_back", pair.id);
  EXPECT_EQ(reason_given_to(ann), "refused");
  pair.play({"8-11"});
  EXPECT_EQ(ann.ask("take_back", pair.id), "ok");
  pair.play({"22-17"});
  EXPECT_FALSE(pair.snapshot().contains("take_back_offer"));
}

TEST_F(Friendly, NothingIsTakenBackWithCoinsCardsOrARating) {
  for (const json::object& terms : {json::object{{"stake", 10}}, json::object{{"game", "whot"}}}) {
    const Pair pair = begin(terms);
    ann.ask("take_back", pair.id);
    EXPECT_EQ(reason_given_to(ann), "not_here");
    ann.ask("resign", pair.id);
  }
  const Pair rated = club.match_in_play();
  EXPECT_EQ(rated.black.ask("take_back", rated.id), "no_take_back");

  const Pair backed = begin();
  backed.play({"11-15", "23-19"});
  ann.ask("take_back", backed.id);
  club.account("Cy").ask({{"type", "back"}, {"match", backed.id}, {"seat", 1}, {"coins", 5}});
  EXPECT_EQ(bob.ask("take_back", backed.id), "no_take_back");
}

TEST_F(Friendly, AnUntimedMatchHasNoFlagButDoesNotLastForEver) {
  EXPECT_EQ(ann.ask(with_terms("seek", {{"clock", "untimed"}})), "bad_clock");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"clock", "untimed"}, {"stake", 10}})), "bad_clock");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"clock", "0+0"}})), "bad_clock");
  const Pair pair = begin({{"clock", "untimed"}});
  pair.play({"11-15", "23-19"});
  EXPECT_EQ(
      club.account("Cy").ask({{"type", "back"}, {"match", pair.id}, {"seat", 1}, {"coins", 5}}),
      "backing_closed");
  ann.disconnect();
  bob.disconnect();
  club.wait(3h - 1ms);
  EXPECT_EQ(pair.snapshot().at("clock"), "untimed");
  EXPECT_EQ(pair.snapshot().at("running"), nullptr);
  club.wait(1ms);
  EXPECT_EQ(pair.result(), "1 wins by abandonment");
}

}  // namespace
}  // namespace crownhead::service
