// Matches by the day, on a site whose day lasts a minute.
#include <gmock/gmock.h>

#include "server/service/service.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/people/relations.hpp"
#include "server/store/slow/holidays.hpp"
#include "tests/server/service/club/club.hpp"
#include "tests/server/service/club/office.hpp"

namespace crownhead::service {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Millis short_day = 1min;

struct Slow : testing::Test {
  static Settings with_short_days() {
    Settings settings;
    settings.match.day = short_day;
    settings.limits.rate = false;
    return settings;
  }

  void TearDown() override { EXPECT_THAT(audit_problems(club), IsEmpty()); }

  Pair invite(json::object terms = {}) {
    terms.emplace("clock", "1d");
    return club.private_match(ann, bob, terms);
  }

  Pair after_two_moves(const json::object& terms = {}) {
    Pair pair = invite(terms);
    pair.play({"11-15", "23-19"});
    return pair;
  }

  static std::string seek(Client& client, json::object terms = {}) {
    terms.emplace("clock", "3d");
    return client.ask(with_terms("seek", terms));
  }

  static std::string plan(Client& client, const Pair& pair, std::string_view lines) {
    json::object command = *protocol::parse_object("{\"lines\":" + std::string(lines) + "}");
    command["type"] = "plan";
    command["match"] = pair.id;
    command["ply"] = pair.snapshot().at("moves").as_array().size();
    return client.ask(command);
  }

  static json::array listed(const Client& client, std::string_view list = "matches") {
    return client.last("slow").at(list).as_array();
  }

  Millis time_left(const Client& client) const {
    return from_unix_ms(listed(client).at(0).at("deadline").as_int64()) - club.now();
  }

  std::vector<std::string> letters(const Client& client) {
    std::vector<std::string> kinds;
    const auto page = club.site.read(
        [&](store::Connection& db) { return load_letters(db, client.player, store::everything); });
    for (const store::Letter& letter : page.items) kinds.push_back(letter.kind);
    return kinds;
  }

  std::size_t tables() { return club.service().node().directory.tables().size(); }

  Club club{with_short_days()};
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
};

TEST_F(Slow, AnInvitationWaitsWithItsMakerAwayAndPlayStartsAtOnce) {
  ASSERT_EQ(ann.ask(with_terms("challenge", {{"clock", "3d"}, {"seat", 0}, {"stake", 50}})), "ok");
  const json::value code = ann.answer.at("code");
  const std::int64_t coins = club.coins(ann);
  ann.disconnect();
  club.wait(2 * short_day);
  club.restart(1s);
  bob.connect();

  ASSERT_EQ(bob.ask({{"type", "join"}, {"code", code}}), "ok");
  const Pair pair{club, text_of(bob.answer.at("match")), ann, bob};
  EXPECT_EQ(pair.phase(), "playing");
  EXPECT_EQ(club.coins(ann), coins - 50);
  EXPECT_THAT(letters(ann), ElementsAre("accepted"));
  club.wait(10s);
  EXPECT_EQ(bob.ask({{"type", "join"}, {"code", code}}), "ok");
  EXPECT_EQ(club.guest().ask({{"type", "join"}, {"code", code}}), "match_full");
}

TEST_F(Slow, AnInvitationThatItsMakerCanNoLongerPayIsCalledOff) {
  ASSERT_EQ(ann.ask(with_terms("challenge", {{"clock", "1d"}, {"stake", club.coins(ann)}})), "ok");
  const json::object invitation = ann.answer;
  ASSERT_EQ(ann.ask("watch", text_of(invitation.at("match"))), "ok");
  club.private_match(club.account("Cy"), ann, {{"clock", "1d"}, {"stake", 10}});
  const std::int64_t coins = club.coins(bob);

  ASSERT_EQ(bob.ask({{"type", "join"}, {"code", invitation.at("code")}}), "ok");
  EXPECT_EQ(club.pair_for(text_of(invitation.at("match")), ann, bob).result(),
            "cancelled: no_funds");
  EXPECT_EQ(club.coins(bob), coins);
  EXPECT_THAT(letters(ann), ElementsAre("result"));
}

TEST_F(Slow, AnInvitationAndASeekLapseAfterFourteenDays) {
  ASSERT_EQ(ann.ask(with_terms("challenge", {{"clock", "1d"}})), "ok");
  ASSERT_EQ(seek(ann), "ok");
  club.wait(14 * short_day - 1ms);
  EXPECT_EQ(listed(ann).size() + listed(ann, "seeks").size(), 2U);
  club.wait(1s);
  EXPECT_EQ(listed(ann).size() + listed(ann, "seeks").size(), 0U);
  EXPECT_THAT(letters(ann), ElementsAre("seek_lapsed"));
}

TEST_F(Slow, ASeekOutlastsItsSocketAndARestartAndGivesARatedMatch) {
  ASSERT_EQ(seek(ann), "ok");
  ASSERT_EQ(seek(ann), "ok");
  EXPECT_EQ(listed(ann, "seeks").size(), 1U);
  club.restart(1h);
  bob.connect();
  ASSERT_EQ(seek(bob), "ok");
  club.wait(1s);

  ASSERT_EQ(listed(bob).size(), 1U);
  EXPECT_THAT(listed(bob, "seeks"), IsEmpty());
  EXPECT_THAT(letters(ann), ElementsAre("paired"));
  ann.connect();
  const Pair pair = club.pair_for(text_of(listed(ann).at(0).at("id")), ann, bob);
  pair.play({"11-15", "23-19"});
  EXPECT_EQ(pair.white.ask("resign", pair.id), "ok");
  EXPECT_GT(pair.seat(0).at("rating_changes").at("english").at("after").as_double(), 1500);
  EXPECT_THAT(bob.received("paired"), IsEmpty());
  EXPECT_THAT(bob.received("seek"), IsEmpty());
}

TEST_F(Slow, SeeksAreNotPairedAcrossABlockOrWithoutTheirStake) {
  club.site.change([&](store::Connection& db) {
    store::must(add_relation(db, ann.player, store::Relation::block, bob.player));
  });
  for (Client* client : {&ann, &bob}) ASSERT_EQ(seek(*client, {{"stake", 500}}), "ok");
  club.wait(short_day);
  EXPECT_THAT(listed(ann), IsEmpty());

  Client& cy = club.account("Cy");
  ASSERT_EQ(bob.ask(with_terms("unseek", {{"clock", "3d"}, {"stake", 500}})), "ok");
  club.private_match(ann, club.account("Di"), {{"clock", "7d"}, {"stake", club.coins(ann)}});
  ASSERT_EQ(seek(cy, {{"stake", 500}}), "ok");
  club.wait(1s);
  EXPECT_EQ(listed(cy, "seeks").size(), 1U);
  EXPECT_EQ(letters(ann).front(), "seek_unpaid");
}

TEST_F(Slow, OnlyBoardGamesForTwoArePlayedByTheDay) {
  EXPECT_EQ(seek(ann, {{"game", "whot"}}), "bad_clock");
  EXPECT_EQ(seek(ann, {{"clock", "2d"}}), "bad_clock");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"game", "chinese"}, {"seats", 3}, {"clock", "1d"}})),
            "bad_clock");
  for (const char* game : {"chess", "chess960", "tictactoe", "chinese"}) {
    invite({{"game", game}}).play_any(3);
  }
}

TEST_F(Slow, AMissedFirstMoveCancelsAndALaterOneLoses) {
  const std::int64_t coins = club.coins(ann);
  const Pair unplayed = invite({{"stake", 10}});
  unplayed.play({"11-15"});
  const Pair played = after_two_moves({{"stake", 50}});
  for (Client* client : {&ann, &bob}) client->disconnect();

  club.wait(short_day - 1ms);
  EXPECT_EQ(tables(), 0U);
  EXPECT_THAT(letters(ann), ElementsAre("deadline", "accepted", "accepted"));
  EXPECT_EQ(played.result(), "none");
  club.wait(100ms);
  EXPECT_EQ(club.coins(ann), coins - 50);
  EXPECT_EQ(unplayed.result(), "cancelled: no_first_move");
  EXPECT_EQ(played.result(), "1 wins by timeout");
  EXPECT_THAT(letters(bob), ElementsAre("result", "result"));
}

TEST_F(Slow, EachMoveHasItsWholeTimeAndTheListPutsTheMostUrgentFirst) {
  const Pair waiting = invite();
  waiting.play({"11-15"});
  const Pair leisurely = after_two_moves({{"clock", "7d"}});
  const Pair urgent = after_two_moves({{"clock", "3d"}});
  club.wait(short_day / 2);

  const json::array list = listed(ann);
  EXPECT_THAT((std::vector{text_of(list.at(0).at("id")), text_of(list.at(1).at("id")),
                           text_of(list.at(2).at("id"))}),
              ElementsAre(urgent.id, leisurely.id, waiting.id));
  EXPECT_EQ(list.at(2).at("my_turn"), false);
  EXPECT_EQ(urgent.clock(0), 150s);
  urgent.play({"8-11", "22-17"});
  EXPECT_EQ(urgent.clock(0), 180s);
}

TEST_F(Slow, FiftyStandBesideOneRealTimeMatch) {
  for (int count = 0; count < 49; ++count) invite();
  ASSERT_EQ(seek(ann), "ok");
  EXPECT_EQ(seek(ann, {{"clock", "7d"}}), "too_many");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"clock", "1d"}})), "too_many");
  ASSERT_EQ(bob.ask(with_terms("challenge", {{"clock", "1d"}})), "ok");
  EXPECT_EQ(ann.ask({{"type", "join"}, {"code", bob.answer.at("code")}}), "too_many");

  EXPECT_TRUE(club.another_tab(ann).last("welcome").at("match").is_null());
  const Pair real_time = club.quick_match(ann, bob);
  real_time.begin();
  EXPECT_EQ(club.another_tab(ann).last("welcome").at("match"), real_time.id.c_str());
  const Pair one = club.pair_for(text_of(listed(ann).at(0).at("id")), ann, bob);
  one.play({"11-15"});
  EXPECT_EQ(ann.ask("abort", one.id), "ok");
  EXPECT_EQ(ann.ask(with_terms("seek")), "in_match");
  EXPECT_EQ(seek(ann, {{"clock", "7d"}}), "ok");
}

TEST_F(Slow, AMatchIsInMemoryOnlyWhileSomeoneLooks) {
  const Pair pair = after_two_moves();
  ASSERT_EQ(bob.ask("watch", pair.id), "ok");
  club.wait(10s);
  EXPECT_EQ(tables(), 1U);
  pair.play({"8-11"});
  EXPECT_EQ(bob.last("event").at("move"), "8-11");
  ASSERT_EQ(bob.ask("unwatch", pair.id), "ok");
  club.wait(10s);
  EXPECT_EQ(tables(), 0U);

  const json::value seq = pair.snapshot().at("seq");
  club.restart(1s);
  EXPECT_EQ(tables(), 0U);
  EXPECT_EQ(pair.snapshot().at("seq"), seq);
}

TEST_F(Slow, DowntimeIsAddedToTheDeadline) {
  const Pair pair = after_two_moves();
  club.wait(30s);
  club.restart(10 * short_day);
  ann.connect();
  EXPECT_EQ(time_left(ann), 30s);
  EXPECT_EQ(pair.clock(0), 30s);
  club.wait(30s - 1ms);
  EXPECT_EQ(pair.result(), "none");
  club.wait(1ms);
  EXPECT_EQ(pair.result(), "1 wins by timeout");
}

TEST_F(Slow, SoIsTheTimeInWhichTheDiskTakesNoWrites) {
  const Pair pair = after_two_moves();
  club.wait(30s);
  club.disk.fault = Disk::Fault::refused;
  club.wait(2 * short_day);
  club.disk.fault.reset();
  club.wait(1s);
  EXPECT_EQ(pair.result(), "none");
  EXPECT_GE(time_left(ann), 29s);
  EXPECT_LE(time_left(ann), 30s);
}

TEST_F(Slow, AHolidayStopsOnlyItsTakersDeadlinesUntilItIsEnded) {
  const Pair own = after_two_moves();
  const Pair others = after_two_moves();
  others.play({"8-11"});
  club.wait(20s);
  club.site.change([&](store::Connection& db) {
    store::add_holiday(db, ann.player, {club.now(), club.now() + 10 * short_day});
  });
  club.service().refresh(ann.player);
  club.wait(2 * short_day);
  EXPECT_EQ(others.result(), "0 wins by timeout");
  EXPECT_EQ(own.clock(0), 8 * short_day + 40s);
  EXPECT_TRUE(own.seat(0).contains("holiday_until"));

  club.site.change([&](store::Connection& db) { store::end_holiday(db, ann.player, club.now()); });
  club.wait(40s - 1ms);
  EXPECT_EQ(own.result(), "none");
  club.wait(1ms);
  EXPECT_EQ(own.result(), "1 wins by timeout");
}

TEST_F(Slow, WhoeverIsWarnedAndTakesAHolidayIsWarnedAgain) {
  after_two_moves();
  club.wait(50s);
  club.site.change([&](store::Connection& db) {
    ASSERT_EQ(load_letters(db, ann.player, store::everything).items.at(0).kind, "deadline");
    mark_read_through(db, ann.player, 1000);
    store::add_holiday(db, ann.player, {club.now(), club.now() + 2 * short_day});
  });
  club.service().refresh(ann.player);
  club.wait(short_day);
  EXPECT_EQ(ann.last("inbox").at("unread"), 0);
  club.wait(short_day);
  EXPECT_EQ(ann.last("inbox").at("unread"), 1);
}

TEST_F(Slow, ConditionalMovesAreSecretAndAreComparedAsMoves) {
  const Pair pair = invite({{"game", "chess"}});
  pair.play({"e4"});
  ASSERT_EQ(bob.ask("watch", pair.id), "ok");
  const json::object before = pair.snapshot();
  const std::size_t heard = bob.inbox.size();
  ASSERT_EQ(plan(ann, pair, R"([["e7e5", "g1f3", "Nc6", "Bb5"], ["c5", "c3"]])"), "ok");
  EXPECT_EQ(pair.snapshot(), before);
  EXPECT_EQ(bob.inbox.size(), heard);

  club.restart(1s);
  bob.connect();
  pair.play({"e5"});
  club.wait(10s);
  pair.play({"b8c6", "a6"});
  EXPECT_EQ(pair.snapshot().at("moves"), json::array({"e4", "e5", "Nf3", "Nc6", "Bb5", "a6"}));
}

TEST_F(Slow, AnotherMoveOrATakeBackEndsThemAndTheLaterOfTwoRepliesStands) {
  const Pair pair = invite();
  pair.play({"11-15"});
  ASSERT_EQ(plan(ann, pair, R"([["23-19", "8-11"], ["23-19", "9-14", "22-17", "6-9"]])"), "ok");
  pair.play({"23-19", "27-23", "8-11", "22-17"});
  EXPECT_EQ(pair.snapshot().at("moves").at(2), "9-14");
  EXPECT_EQ(pair.snapshot().at("turn"), 0);

  const Pair undone = after_two_moves();
  undone.play({"8-11"});
  ASSERT_EQ(plan(ann, undone, R"([["22-17", "4-8"]])"), "ok");
  for (Client* client : {&ann, &bob}) ASSERT_EQ(client->ask("take_back", undone.id), "ok");
  undone.play({"8-11", "22-17"});
  EXPECT_EQ(undone.snapshot().at("turn"), 0);
}

TEST_F(Slow, AConditionalMoveCanWinAndIsPaid) {
  const std::int64_t coins = club.coins(bob);
  const Pair pair = invite({{"game", "chess"}, {"stake", 100}});
  pair.play({"f3", "e5"});
  ASSERT_EQ(plan(bob, pair, R"([["g4", "Qh4"]])"), "ok");
  pair.play({"g4"});
  EXPECT_EQ(pair.result(), "1 wins by checkmate");
  EXPECT_EQ(club.coins(bob), coins + 100);
}

TEST_F(Slow, AFaultyPlanIsRefusedAndTheOldOneStays) {
  const Pair pair = invite();
  pair.play({"11-15"});
  ASSERT_EQ(plan(ann, pair, R"([["22-18", "15x22"]])"), "ok");
  EXPECT_EQ(plan(ann, pair, R"([["22-18", "9-13"]])"), "illegal_move");
  EXPECT_EQ(plan(ann, pair, R"([["22-18"]])"), "bad_plan");
  EXPECT_EQ(plan(ann, pair, R"(["22-18", "15x22"])"), "bad_command");
  EXPECT_EQ(plan(bob, pair, "[]"), "bad_plan");
  EXPECT_EQ(plan(club.guest(), pair, "[]"), "not_a_player");
  const Pair real_time = club.match_in_play();
  EXPECT_EQ(plan(real_time.white, real_time, "[]"), "bad_plan");
  pair.play({"22-18"});
  EXPECT_EQ(pair.snapshot().at("moves").at(2), "15x22");
}

TEST_F(Slow, ARematchStartsAtOnceAndAsleep) {
  const Pair pair = after_two_moves({{"stake", 10}});
  ASSERT_EQ(ann.ask("resign", pair.id), "ok");
  for (Client* client : {&ann, &bob}) {
    ASSERT_EQ(client->ask("rematch", pair.id), "ok");
    club.wait(5s);
  }
  EXPECT_EQ(listed(bob).at(0).at("my_turn"), true);
  EXPECT_EQ(listed(bob).at(0).at("id"), pair.snapshot().at("rematch"));
  EXPECT_THAT(bob.received("paired"), IsEmpty());
}

TEST_F(Slow, AGuestsMatchesGoToTheAccountUnlessItIsTheOpponent) {
  Client& guest = club.guest();
  const Pair pair = club.private_match(guest, bob, {{"clock", "1d"}});
  ASSERT_EQ(seek(guest), "ok");
  EXPECT_EQ(sign_in(club, guest, bob), "in_match");
  ASSERT_EQ(sign_in(club, guest, ann), "ok");
  EXPECT_EQ(listed(ann).size(), 1U);
  EXPECT_EQ(listed(ann, "seeks").size(), 1U);
  EXPECT_EQ(pair.move(ann, "11-15"), "ok");
}

TEST_F(Slow, ADeletedAccountForfeitsItsSleepingMatches) {
  const Pair begun = after_two_moves({{"stake", 10}});
  const Pair fresh = invite();
  ASSERT_EQ(seek(bob), "ok");
  club.wait(10s);
  delete_account(club, bob);
  ASSERT_EQ(seek(ann), "ok");
  club.wait(1s);
  EXPECT_EQ(begun.result(), "0 wins by resignation");
  EXPECT_EQ(fresh.result(), "cancelled: aborted");
  EXPECT_THAT(listed(ann), IsEmpty());
}

}  // namespace
}  // namespace crownhead::service
