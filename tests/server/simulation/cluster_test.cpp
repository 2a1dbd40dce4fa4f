// Three nodes with the usual settings, and one thing going wrong at a time.

#include <list>

#include <gmock/gmock.h>

#include "server/store/account_changes.hpp"
#include "server/store/coin_statements.hpp"
#include "server/store/shared/mail.hpp"
#include "tests/server/simulation/world/tab.hpp"

namespace crownhead::simulation {
namespace {

using testing::Each;
using testing::IsEmpty;

json::object terms(std::string_view type, const char* clock = "5+3") {
  return {{"type", type}, {"game", "english"}, {"clock", clock}};
}

class Cluster : public testing::Test {
 protected:
  Cluster() {
    for (std::size_t slot = 0; slot < 3; ++slot) world.start(slot);
    wait(1s);
  }

  void TearDown() override { EXPECT_THAT(world.audit(), IsEmpty()); }

  void wait(Millis time) { world.timeline.pass(time); }
  Tab& guest_on(std::size_t slot) { return tabs.emplace_back(world, world.guest(), slot); }
  Tab& tab_of(const Tab& other, std::size_t slot) {
    return tabs.emplace_back(world, other.player, slot);
  }

  // Node 0 owns the match and has Black, whose clock runs. White is on node 1.
  void begin(int stake = 0) {
    black = &tabs.emplace_back(world, world.account("Ash"), 0);
    white = &tabs.emplace_back(world, world.account("Birch"), 1);
    json::object challenge = terms("challenge");
    challenge["stake"] = stake;
    challenge["seat"] = 0;
    black->ask(challenge);
    id = text_of(black->answer.at("match"));
    ASSERT_EQ(white->ask({{"type", "join"}, {"code", black->answer.at("code")}}), "ok");
    for (Tab* player : {black, white}) player->ask("ready", id);
    wait(5s);
    ASSERT_EQ(move(*black, "11-15"), "ok");
    ASSERT_EQ(move(*white, "23-19"), "ok");
  }

  std::string move(Tab& player, std::string_view text) {
    return player.ask(
        {{"type", "move"}, {"match", id}, {"ply", stored().plies()}, {"move", text}});
  }

  match::Match stored() { return world.stored(MatchId::parse(id).value()); }
  Millis clock_of(int seat) { return stored().clock_left(seat_at(seat), world.timeline.now()); }

  Millis time_until_play_goes_on() {
    const Instant start = world.timeline.now();
    const match::Seq before = stored().seq;
    while (world.timeline.now() < start + 1min) {
      const match::Match now = stored();
      if (now.seq > before && now.running_clock()) break;
      wait(10ms);
    }
    return world.timeline.now() - start;
  }

  World world{1, 3};
  std::list<Tab> tabs;
  Tab* black = nullptr;
  Tab* white = nullptr;
  std::string id;
};

TEST_F(Cluster, SeekersOnDifferentNodesArePairedAndNobodySeemsToLeave) {
  Tab& one = guest_on(1);
  Tab& other = guest_on(2);
  for (Tab* seeker : {&one, &other}) EXPECT_EQ(seeker->ask(terms("seek")), "ok");
  wait(5s);
  id = text_of(one.last("paired").at("match"));
  for (Tab* seeker : {&one, &other}) {
    EXPECT_EQ(seeker->last("seek").at("ended"), "paired");
    EXPECT_EQ(seeker->received("paired").size(), 1);
    EXPECT_EQ(seeker->snapshot(id).at("rated"), true);
  }
  EXPECT_EQ(stored().seq, 3);
}

TEST_F(Cluster, APlayerHasOneSeekOnAllNodesWhichEndsWithTheirLastSocket) {
  Tab& here = guest_on(0);
  Tab& there = tab_of(here, 1);
  here.ask(terms("seek"));
  EXPECT_EQ(there.ask(terms("seek")), "ok");
  EXPECT_EQ(there.ask(terms("seek", "3+2")), "already_seeking");
  EXPECT_EQ(there.ask(terms("challenge")), "already_seeking");
  EXPECT_FALSE(tab_of(here, 2).last("welcome").at("seek").is_null());
  tabs.back().disconnect();

  here.disconnect();
  wait(2s);
  EXPECT_EQ(there.last("seek").at("seek").at("range"), 100);
  there.disconnect();
  wait(200ms);
  EXPECT_EQ(world.count("SELECT count(*) FROM seeks"), 0);
}

TEST_F(Cluster, WhatOneNodeHasAcknowledgedHoldsOnAnotherAtOnce) {
  Tab& here = guest_on(0);
  Tab& there = tab_of(here, 1);
  here.ask(terms("seek"));
  wait(1s);
  here.ask({{"type", "unseek"}});
  EXPECT_EQ(there.ask(terms("challenge")), "ok");
  EXPECT_EQ(here.ask(terms("seek")), "in_match");
  there.ask("abort", text_of(there.answer.at("match")));
  EXPECT_EQ(here.ask(terms("seek")), "ok");
}

TEST_F(Cluster, AnInvitationWaitsForItsMakerAndReopensAfterItsOwnerHasDied) {
  Tab& maker = guest_on(0);
  Tab& guest = guest_on(1);
  maker.ask(terms("challenge"));
  id = text_of(maker.answer.at("match"));
  const json::object join{{"type", "join"}, {"code", maker.answer.at("code")}};
  maker.disconnect();
  wait(1s);
  EXPECT_EQ(guest.ask(join), "ok");
  world.crash(0);
  wait(2min);
  EXPECT_EQ(stored().phase, match::Phase::ready_check);

  maker.connect(2);
  wait(1s);
  EXPECT_EQ(text_of(maker.last("paired").at("match")), id);
  wait(30s);
  EXPECT_EQ(guest.last("event").at("kind"), "unseated");
  EXPECT_EQ(guest_on(1).ask(join), "ok");
  EXPECT_EQ(guest.ask(terms("seek")), "ok");
}

TEST_F(Cluster, AcceptingAnInvitationWithdrawsOnesOwnOnAnotherNode) {
  Tab& here = guest_on(0);
  Tab& there = tab_of(here, 1);
  Tab& other = guest_on(2);
  for (Tab* maker : {&here, &other}) maker->ask(terms("challenge"));
  id = text_of(here.answer.at("match"));
  wait(1s);
  EXPECT_EQ(text_of(there.last("challenge").at("match")), id);
  EXPECT_EQ(there.ask({{"type", "join"}, {"code", other.answer.at("code")}}), "ok");
  EXPECT_EQ(stored().phase, match::Phase::cancelled);
  wait(1s);
  EXPECT_EQ(here.last("paired").at("match"), other.answer.at("match"));
}

TEST_F(Cluster, ARequestForARematchEndsWhenItsPlayerMovesOnFromAnotherNode) {
  begin();
  white->ask("resign", id);
  const auto request_stands = [&] { return stored().state_of(seat_at(1)).wants_rematch; };
  white->ask("rematch", id);
  white->ask(terms("seek"));
  wait(1s);
  EXPECT_FALSE(request_stands());

  white->ask({{"type", "unseek"}});
  white->ask("rematch", id);
  EXPECT_TRUE(request_stands());
  white->disconnect();
  wait(1s);
  EXPECT_FALSE(request_stands());
}

TEST_F(Cluster, ASeekGivesUpAndOutlivesTheOwnerOfItsPool) {
  Tab& first = guest_on(0);
  first.ask(terms("seek"));
  first.ask({{"type", "unseek"}});
  Tab& seeker = guest_on(1);
  seeker.ask(terms("seek"));
  world.crash(0);
  wait(10min - 1s);
  EXPECT_FALSE(seeker.last("seek").at("seek").is_null());
  wait(2s);
  EXPECT_EQ(seeker.last("seek").at("ended"), "gave_up");
}

TEST_F(Cluster, APoolsFormerOwnerPairsNobody) {
  Tab& first = guest_on(0);
  first.ask(terms("seek"));
  first.ask({{"type", "unseek"}});
  world.crash(0);
  wait(6s);
  world.nodes[1]->pause();
  world.nodes[2]->pause();

  // The write that a node would make on waking, from what it knew before.
  const lobby::Pool pool{"english", {5min, 3s}};
  const match::Terms quick{.game = "english", .clock = pool.clock, .rated = true, .listed = true};
  const match::Entrant one{world.guest().profile.id};
  const match::Entrant other{world.guest().profile.id};
  SimulatedStore stale(world.database, world.settings.rating,
                       [&](Work work) { world.timeline.after(0ms, std::move(work)); });
  std::string outcome;
  stale.commit({{.match = MatchId::draw(std::ref(world.timeline.random)),
                 .events = match::opening(quick, {one, other}, world.timeline.now()),
                 .owner = world.nodes[1]->id(),
                 .pairing = service::PoolOwnership{pool, service::first_epoch}}},
               [&](const Result<service::Receipt>& receipt) { outcome = receipt.error().code; });
  wait(0ms);
  EXPECT_EQ(outcome, "stale");
}

TEST_F(Cluster, APlayerIsConnectedWhileAnyNodeHasASocketOfTheirs) {
  begin();
  Tab& phone = tab_of(*white, 2);
  EXPECT_EQ(phone.last("paired").at("match").as_string(), id);
  white->disconnect();
  wait(40s);
  EXPECT_TRUE(stored().seats[1].connected);
  phone.disconnect();
  wait(31s);
  EXPECT_EQ(stored().conclusion, (match::Conclusion{Seat{0}, match::Reason::abandonment}));
}

TEST_F(Cluster, AMoveCrossesTheBusOncePerNodeHoweverManyWatch) {
  begin();
  for (int watcher = 0; watcher < 60; ++watcher) guest_on(watcher % 3).ask("watch", id);
  wait(5s);
  int crossings = 0;
  world.on_batch = [&](std::string_view batch) {
    crossings += batch.find("8-11") == std::string_view::npos ? 0 : 1;
  };
  move(*black, "8-11");
  EXPECT_EQ(crossings, 2);
  for (const Tab& tab : tabs) {
    EXPECT_EQ(tab.last("event").at("move"), "8-11");
    EXPECT_EQ(tab.last("heartbeat").at("matches").at(id).at("watchers"), 60);
  }
}

TEST_F(Cluster, AnEventThatTheBusLosesComesFromTheStore) {
  begin();
  world.bus.away = true;
  move(*black, "8-11");
  world.bus.away = false;
  EXPECT_EQ(white->last("event").at("move"), "23-19");
  wait(2s);
  EXPECT_EQ(white->last("event").at("move"), "8-11");
}

TEST_F(Cluster, AReadShowsAMoveThatTheBusHasLost) {
  begin();
  world.bus.away = true;
  move(*black, "8-11");
  EXPECT_EQ(white->snapshot(id).at("moves").as_array().size(), 3);
}

TEST_F(Cluster, ACommandThatTheBusLosesIsAnsweredAsUnknownAndCanBeSentAgain) {
  begin();
  move(*black, "8-11");
  world.bus.away = true;
  world.timeline.after(10ms, [&] { world.bus.away = false; });
  EXPECT_EQ(move(*white, "22-17"), "outcome_unknown");
  EXPECT_EQ(move(*white, "22-17"), "ok");
}

TEST_F(Cluster, ADeadOwnersMatchGoesOnWithinTenSecondsAndCostsNoClockTime) {
  begin();
  const Millis before = clock_of(0);
  world.crash(0);
  black->connect(2);
  EXPECT_LT(time_until_play_goes_on(), 10s);
  EXPECT_GE(clock_of(0), before - 10ms);
  EXPECT_EQ(move(*black, "8-11"), "ok");
  EXPECT_EQ(white->last("event").at("move"), "8-11");
}

TEST_F(Cluster, LosingTheNodeOfOnesSocketCostsNoClockTime) {
  begin();
  move(*black, "8-11");
  const Millis before = clock_of(1);
  world.crash(1);
  wait(400ms);
  white->connect(2);
  EXPECT_EQ(clock_of(1), before);
  EXPECT_EQ(move(*white, "22-17"), "ok");
}

TEST_F(Cluster, NoFlagFallsOnAPlayerWhoseNodeHasJustDied) {
  begin();
  move(*black, "8-11");
  wait(clock_of(1) - 500ms);
  world.crash(1);
  wait(3s);
  white->connect(2);
  EXPECT_EQ(move(*white, "22-17"), "ok");
}

TEST_F(Cluster, AFlagStillFallsOnAPlayerWhoseNodeIsWell) {
  begin();
  move(*black, "8-11");
  wait(clock_of(1) + 150ms);
  EXPECT_EQ(stored().conclusion, (match::Conclusion{Seat{0}, match::Reason::timeout}));
}

TEST_F(Cluster, ANodeThatAloneHasLostTheBusStandsAsideUntilThatIsBack) {
  begin();
  const Millis before = clock_of(0);
  world.nodes[0]->cut_from_the_bus = true;
  wait(8s);
  EXPECT_FALSE(black->is_connected());
  EXPECT_FALSE(world.nodes[0]->service().statistics().holds_lease);
  black->connect(2);
  EXPECT_EQ(clock_of(0), before);
  EXPECT_EQ(move(*black, "8-11"), "ok");

  world.nodes[0]->cut_from_the_bus = false;
  wait(1s);
  white->connect(0);
  EXPECT_EQ(move(*white, "22-17"), "ok");
}

TEST_F(Cluster, AStoreThatIsSlowButSteadyPausesNothing) {
  begin();
  world.fastest_disk = world.slowest_disk = 750ms;  // there, and the same back
  wait(30s);
  EXPECT_EQ(world.count("SELECT count(*) FROM events WHERE kind = 'paused'"), 0);
}

TEST_F(Cluster, AnUnwatchThatOvertakesItsWatchStillCounts) {
  begin();
  Tab& fickle = guest_on(2);
  fickle.tell({{"type", "watch"}, {"match", id}});
  fickle.ask("unwatch", id);
  move(*black, "8-11");
  EXPECT_THAT(fickle.received("event"), IsEmpty());
}

TEST_F(Cluster, ARematchCountsCoinsThatItsOwnerHasNotHeardOf) {
  begin(1000);
  white->ask("resign", id);
  world.change([&](store::Connection& db) {
    must(store::claim_top_up(db, {.top_up = {1000}}, white->player.profile.id,
                             world.timeline.now()));
    store::mail_player(db, white->player.profile.id);
  });
  wait(200ms);
  for (Tab* player : {white, black}) EXPECT_EQ(player->ask("rematch", id), "ok");
}

TEST_F(Cluster, ABanThatADeadOwnerMissedIsCarriedOutByItsHeir) {
  begin();
  world.crash(0);
  world.change([&](store::Connection& db) {
    store::ban_player(db, black->player.profile.id);
    store::mail_player(db, black->player.profile.id);
  });
  wait(6s);
  EXPECT_EQ(stored().conclusion, (match::Conclusion{Seat{1}, match::Reason::resignation}));
}

TEST_F(Cluster, AnOwnerThatWakesAfterATakeoverWritesNothing) {
  begin();
  Tab& old_tab = *black;
  world.nodes[0]->pause();
  black = &tab_of(old_tab, 2);
  wait(6s);
  EXPECT_EQ(move(*black, "8-11"), "ok");

  world.timeline.after(1ms, [&] { world.nodes[0]->wake(); });
  EXPECT_EQ(old_tab.ask({{"type", "move"}, {"match", id}, {"ply", 2}, {"move", "9-14"}}), "busy");
  wait(1s);
  EXPECT_EQ(old_tab.last("event").at("move"), "8-11");
  EXPECT_EQ(move(*white, "22-17"), "ok");
  EXPECT_EQ(move(old_tab, "9-14"), "ok");
}

TEST_F(Cluster, AnOwnerThatStoodStillForLessThanItsLeaseChargesNobody) {
  begin();
  const Millis before = clock_of(0);
  world.nodes[0]->pause();
  wait(3s);
  world.nodes[0]->wake();
  EXPECT_LT(time_until_play_goes_on(), 1s);
  EXPECT_GE(clock_of(0), before - 10ms);
}

// The slot of the node in trouble: the owner, or the one with White's socket.
class NodeInTrouble : public Cluster, public testing::WithParamInterface<std::size_t> {
 protected:
  NodeInTrouble() {
    begin();
    move(*black, "8-11");
    wait(clock_of(1) - 300ms);
  }

  Process& node() { return *world.nodes[GetParam()]; }
};

INSTANTIATE_TEST_SUITE_P(Either, NodeInTrouble, testing::Values(0, 1));

TEST_P(NodeInTrouble, AStallShorterThanALapseIsChargedToNobody) {
  for (const Millis stall : {600ms, 1500ms}) {
    node().pause();
    wait(stall);
    node().wake();
    wait(10ms);
  }
  EXPECT_EQ(move(*white, "22-17"), "ok");
  // Each stall is counted from the node's last sign of life, up to a tick before it.
  EXPECT_THAT(clock_of(1), testing::AllOf(testing::Ge(3s + 280ms), testing::Le(3s + 500ms)));
}

TEST_P(NodeInTrouble, ASlowDrainIsChargedToNobody) {
  node().service().stop_taking_commands();
  wait(1s);
  node().service().stop();
  wait(2s);
  world.stop(GetParam());
  (GetParam() == 0 ? black : white)->connect(2);
  wait(200ms);
  EXPECT_EQ(move(*white, "22-17"), "ok");
  EXPECT_GE(clock_of(1), 3s + 300ms);
}

TEST_F(Cluster, ADamagedMatchIsCancelledAndRefundedByItsHeir) {
  begin(500);
  world.database.direct().run("UPDATE events SET body = '{' WHERE seq = 8");
  world.crash(0);
  wait(10s);
  EXPECT_EQ(white->last("event").at("result").at("reason"), "damaged");
  EXPECT_EQ(white->last("player").at("player").at("coins"), 1000);
  EXPECT_EQ(white->ask(terms("seek")), "ok");
}

TEST_F(Cluster, AnOwnerHearsOfDamageThatAnotherNodeHasFound) {
  begin(500);
  world.database.direct().run("UPDATE events SET body = '{' WHERE seq = 8");
  EXPECT_EQ(guest_on(2).ask("watch", id), "damaged");
  wait(1s);
  for (Tab* player : {black, white}) {
    EXPECT_EQ(player->last("event").at("result").at("reason"), "damaged");
    EXPECT_EQ(player->last("player").at("player").at("coins"), 1000);
  }
}

TEST_F(Cluster, ANodeThatIsToldToStopHandsOverAtOnce) {
  begin();
  world.stop(0);
  black->connect(2);
  EXPECT_LT(time_until_play_goes_on(), 500ms);
  EXPECT_EQ(move(*black, "8-11"), "ok");
}

TEST_F(Cluster, ARematchCanBeAskedForAfterTheOwnerHasGone) {
  begin();
  white->ask("resign", id);
  world.stop(0);
  black->connect(2);
  wait(1s);
  black->snapshot(id);
  for (Tab* player : {black, white}) EXPECT_EQ(player->ask("rematch", id), "ok");
  wait(200ms);
  for (Tab* player : {black, white}) {
    EXPECT_EQ(player->last("paired").at("match").as_string(), stored().rematch.value().text());
  }
}

TEST_F(Cluster, TheClocksStandHoweverLongTheBusIsAway) {
  begin();
  move(*black, "8-11");
  const Millis before = clock_of(1);
  world.bus.away = true;
  wait(6min);
  EXPECT_EQ(move(*white, "22-17"), "busy");
  world.bus.away = false;
  wait(3s);
  EXPECT_GE(clock_of(1), before - 3s);
  EXPECT_EQ(move(*white, "22-17"), "ok");
}

TEST_F(Cluster, TheClocksStandHoweverLongTheStoreIsAwayAndNobodyIsExpelled) {
  begin();
  const Millis before = clock_of(0);
  world.database.faults.away = true;
  wait(6min);
  EXPECT_EQ(move(*black, "8-11"), "busy");
  EXPECT_EQ(guest_on(2).is_connected(), false);
  world.database.faults.away = false;
  EXPECT_LT(time_until_play_goes_on(), 1s);
  EXPECT_GE(clock_of(0), before - 10ms);
  EXPECT_EQ(move(*black, "8-11"), "ok");
  EXPECT_EQ(world.count("SELECT max(epoch) FROM match_heads"), 1);
}

TEST_F(Cluster, ABanOnAnyNodeClosesEverySocketAndForfeitsTheMatch) {
  begin();
  Tab& phone = tab_of(*white, 2);
  wait(200ms);
  world.change([&](store::Connection& db) {
    store::ban_player(db, white->player.profile.id);
    store::mail_player(db, white->player.profile.id);
  });
  wait(200ms);
  EXPECT_THAT((std::vector{white->is_connected(), phone.is_connected()}), Each(false));
  EXPECT_EQ(stored().conclusion, (match::Conclusion{Seat{0}, match::Reason::resignation}));
}

TEST_F(Cluster, ANodeThatStartsAloneTakesUpAllMatches) {
  begin();
  for (std::size_t slot = 0; slot < 3; ++slot) world.crash(slot);
  wait(1h);
  world.start(2);
  wait(200ms);
  black->connect(2);
  white->connect(2);
  EXPECT_LT(time_until_play_goes_on(), 10s);
  EXPECT_EQ(move(*black, "8-11"), "ok");
}

}  // namespace
}  // namespace crownhead::simulation
