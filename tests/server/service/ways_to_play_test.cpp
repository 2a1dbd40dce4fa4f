// Quick match, private games and rematches.
#include <cctype>
#include <set>

#include <gmock/gmock.h>

#include "server/service/service.hpp"
#include "server/store/shared/listings.hpp"
#include "tests/server/service/club/club.hpp"

namespace crownhead::service {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;

struct TwoGuests : testing::Test {
  std::int64_t listed() {
    return club.site.read([](store::Connection& db) { return store::count_listed(db, ""); });
  }

  Club club;
  Client& ann = club.guest();
  Client& bob = club.guest();
};

struct QuickMatch : TwoGuests {};

TEST_F(QuickMatch, IsRatedAndListed) {
  const Pair match = club.quick_match(ann, bob, {{"rated", true}, {"game", "American"}});
  EXPECT_EQ(match.snapshot().at("rated"), true);
  EXPECT_EQ(match.snapshot().at("game"), "english");
  EXPECT_EQ(listed(), 1);
  ann.ask("abort", match.id);
  EXPECT_EQ(listed(), 0);
}

TEST_F(QuickMatch, RefusesTermsThatItWouldNotKeep) {
  const json::object wishes{
      {"rated", false}, {"listed", false}, {"seats", 3}, {"seat", 0}, {"fen", "W:W32:B1"}};
  for (const auto& [name, value] : wishes) {
    EXPECT_EQ(ann.ask(with_terms("seek", {{name, value}})), "bad_command") << name;
  }
  EXPECT_EQ(ann.ask(with_terms("seek", {{"game", "chinese"}, {"rated", true}})), "bad_command");
  EXPECT_EQ(ann.ask(with_terms("seek", {{"seats", 2.0}, {"fen", nullptr}, {"mood", 1}})), "ok");
}

TEST_F(QuickMatch, ASeekEndsWithItsCauseWhenTheMatchCannotBeWritten) {
  for (const auto fault : {Disk::Fault::refused, Disk::Fault::unknown_and_lost}) {
    club.disk.fault = fault;
    for (Client* seeker : {&ann, &bob}) EXPECT_EQ(seeker->ask(with_terms("seek")), "ok");
    club.wait(100ms);
    for (Client* seeker : {&ann, &bob}) {
      EXPECT_EQ(seeker->last("seek").at("ended"), "storage_failed");
    }
  }
  club.disk.fault.reset();
  EXPECT_EQ(club.quick_match(ann, bob).phase(), "ready_check");
}

TEST_F(QuickMatch, OffersThreeClocksAndFiveStakes) {
  for (const char* clock : {"3+2", "5+3", "10+5"}) {
    EXPECT_EQ(ann.ask(with_terms("seek", {{"clock", clock}})), "ok");
    ann.ask({{"type", "unseek"}});
  }
  EXPECT_EQ(ann.ask(with_terms("seek", {{"clock", "5+0"}})), "bad_clock");
  EXPECT_EQ(ann.ask(with_terms("seek", {{"game", "shogi"}})), "unknown_game");
  EXPECT_EQ(ann.ask(with_terms("seek", {{"stake", 10}})), "account_required");
  EXPECT_EQ(club.account("Cy").ask(with_terms("seek", {{"stake", 20}})), "bad_amount");
}

TEST_F(QuickMatch, NobodyMeetsThemselvesOrSeeksTwice) {
  Client& tab = club.another_tab(ann);
  ann.ask(with_terms("seek"));
  EXPECT_EQ(tab.last("seek").at("seek").at("range"), 60);
  EXPECT_EQ(tab.ask(with_terms("seek")), "ok");
  EXPECT_EQ(tab.ask(with_terms("seek", {{"clock", "3+2"}})), "already_seeking");
  EXPECT_EQ(tab.ask(with_terms("challenge")), "already_seeking");
  club.wait(1min);
  EXPECT_TRUE(ann.received("paired").empty());

  bob.ask(with_terms("seek"));
  club.wait(100ms);
  EXPECT_EQ(tab.received("paired"), ann.received("paired"));
  EXPECT_EQ(tab.ask(with_terms("seek")), "in_match");
  EXPECT_EQ(tab.ask(with_terms("challenge")), "in_match");
}

TEST_F(QuickMatch, ASeekEndsWhenItIsCancelledOrItsLastSocketCloses) {
  Client& cy = club.guest();
  ann.ask(with_terms("seek"));
  ann.ask({{"type", "unseek"}});
  cy.ask(with_terms("seek"));
  cy.disconnect();
  bob.ask(with_terms("seek"));
  club.another_tab(bob).disconnect();
  club.wait(1min);
  EXPECT_EQ(ann.last("seek").at("ended"), "cancelled");
  EXPECT_TRUE(bob.received("paired").empty());
  EXPECT_FALSE(club.another_tab(bob).last("welcome").at("seek").is_null());
}

TEST_F(QuickMatch, ASeekerSeesTheRangeWidenAndIsToldWhenTheSeekGivesUp) {
  const auto range = [&] { return ann.last("seek").at("seek").at("range"); };
  ann.ask(with_terms("seek"));
  club.wait(17s);
  EXPECT_EQ(range(), 400);
  club.wait(13s);
  EXPECT_EQ(range(), nullptr);
  club.wait(10min - 30s - 1ms);
  EXPECT_EQ(ann.last("seek").at("ended"), nullptr);
  club.wait(1ms);
  EXPECT_EQ(ann.last("seek").at("ended"), "gave_up");
}

TEST_F(QuickMatch, SidesAreDrawnAtRandom) {
  std::set<PlayerId> blacks;
  for (int round = 0; round < 12; ++round) {
    const Pair match = club.quick_match(ann, bob);
    blacks.insert(match.black.player);
    match.begin();
    ann.ask("resign", match.id);
  }
  EXPECT_EQ(blacks.size(), 2U);
}

TEST_F(QuickMatch, BothAreToldBeforeTheSeventhGameThatItGivesNoGain) {
  for (int game = 1; game <= 7; ++game) {
    const Pair match = club.quick_match(ann, bob);
    EXPECT_EQ(match.snapshot().at("no_gain"), game == 7);
    EXPECT_EQ(match.seat(0).at("forecast").at("overall").at("win") == 0.0, game == 7);
    match.begin();
    bob.ask("resign", match.id);
  }
}

struct PrivateGame : TwoGuests {
  std::string challenge(const json::object& terms = {}) {
    EXPECT_EQ(ann.ask(with_terms("challenge", terms)), "ok");
    id = text_of(ann.answer.at("match"));
    return text_of(ann.answer.at("code"));
  }

  static json::object join(const std::string& code) { return {{"type", "join"}, {"code", code}}; }

  std::string id;
};

TEST_F(PrivateGame, IsNeverRatedOrListedButCanBeWatched) {
  const Pair match = club.private_match(ann, bob, {{"rated", false}});
  EXPECT_EQ(listed(), 0);
  EXPECT_EQ(club.visitor().ask("watch", match.id), "ok");
  match.begin();
  bob.ask("resign", match.id);
  EXPECT_TRUE(club.site.profile(ann.player).ratings.empty());
}

TEST_F(PrivateGame, RefusesTermsThatItWouldNotKeep) {
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"rated", true}})), "bad_command");
  EXPECT_EQ(ann.answer.at("message"),
            "This command can't choose \"rated\", which would be false.");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"listed", true}})), "bad_command");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"start_fen", "W:W32:B1"}})), "bad_command");

  const std::string code = challenge({{"seat", 0}});
  EXPECT_EQ(bob.ask(with_terms("join", {{"code", code}, {"seat", 0}})), "bad_command");
  EXPECT_EQ(bob.ask(with_terms("join", {{"code", code}, {"clock", "3+2"}})), "bad_command");
  EXPECT_EQ(bob.ask(with_terms("join", {{"code", code}, {"game", "american"}, {"seat", 1}})),
            "ok");
}

TEST_F(PrivateGame, TakesAnyClockFromTenSecondsToThreeHours) {
  for (const char* clock : {"0.1667+0", "180+180", "0.25+0"}) {
    challenge({{"clock", clock}});
    EXPECT_EQ(club.snapshot(id).at("clock"), clock);
    ann.ask("abort", id);
  }
  for (const char* clock : {"0.165+0", "180.002+0", "5+180.1", "5+-1", "0+5", "5"}) {
    EXPECT_EQ(ann.ask(with_terms("challenge", {{"clock", clock}})), "bad_clock") << clock;
  }
}

TEST_F(PrivateGame, TheMakerPicksASideAndAPosition) {
  bob.ask(join(challenge({{"seat", 1}, {"fen", "W:W32,27:B1,2"}})));
  const Pair match = club.pair_for(id, ann, bob);
  EXPECT_EQ(&match.white, &ann);
  match.begin();
  EXPECT_EQ(match.move(ann, "27-23"), "ok");
}

TEST_F(PrivateGame, RefusesAPositionThatIsImpossibleOrFinished) {
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"fen", "W:W33:B1"}})), "bad_position");
  EXPECT_EQ(ann.ask(with_terms("challenge", {{"fen", "B:W30:B"}})), "bad_position");
}

TEST_F(PrivateGame, ACodeIsTakenInAnyCaseWithSpacesOrDashes) {
  std::string code = challenge();
  EXPECT_THAT(code, MatchesRegex("[^0O1IL]{6}"));
  for (char& letter : code) letter = static_cast<char>(std::tolower(letter));
  EXPECT_EQ(bob.ask(join(" " + code.substr(0, 3) + " – " + code.substr(3) + "-")), "ok");
  EXPECT_EQ(ann.received("paired").size(), 1U);
  EXPECT_EQ(bob.received("paired").size(), 1U);
}

TEST_F(PrivateGame, OfTwoPeopleJoiningOneCodeTheFirstSitsDown) {
  Client& cy = club.guest();
  const std::string code = challenge();
  const int first = bob.tell(join(code));
  const int second = cy.tell(join(code));
  club.settle();
  EXPECT_EQ(bob.outcome(first), "ok");
  EXPECT_EQ(cy.outcome(second), "match_full");
  EXPECT_EQ(cy.ask(join(code)), "match_full");
  EXPECT_EQ(cy.ask(with_terms("seek")), "ok");
}

TEST_F(PrivateGame, ItsMakerCannotJoinItButCanWithdrawIt) {
  const std::string code = challenge();
  EXPECT_EQ(club.another_tab(ann).ask(join(code)), "own_challenge");
  EXPECT_EQ(ann.ask("abort", id), "ok");
  EXPECT_EQ(bob.ask(join(code)), "unknown_code");
}

TEST_F(PrivateGame, CanBeJoinedForAnHourWhileItsMakerIsAway) {
  const std::string code = challenge();
  ann.disconnect();
  club.wait(1h - 1ms);
  EXPECT_EQ(bob.ask(join(code)), "ok");
}

TEST_F(PrivateGame, LapsesAfterAnHour) {
  const std::string code = challenge();
  club.wait(1h);
  EXPECT_EQ(bob.ask(join(code)), "unknown_code");
  EXPECT_EQ(ann.last("event").at("result").at("reason"), "aborted");
}

TEST_F(PrivateGame, AnInvitedPlayerWhoWatchedFirstMissesNothing) {
  const std::string code = challenge();
  bob.ask("watch", id);
  bob.ask(join(code));
  EXPECT_THAT(bob.kinds(), ElementsAre("seated"));
  EXPECT_EQ(club.snapshot(id).at("watchers"), 0);
}

struct Rematch : testing::Test {
  Pair finished(Pair match) {
    match.begin();
    bob.ask("resign", match.id);
    return match;
  }

  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
};

TEST_F(Rematch, KeepsTheTermsSwapsTheSidesAndLocksTheStakesAgain) {
  const Pair first = finished(club.quick_match(ann, bob, {{"stake", 50}, {"clock", "3+2"}}));
  EXPECT_EQ(ann.ask("rematch", first.id), "ok");
  club.wait(60s - 1ms);
  EXPECT_EQ(bob.ask("rematch", first.id), "ok");

  const Pair second = club.pair_for(text_of(ann.last("paired").at("match")), ann, bob);
  EXPECT_EQ(text_of(first.snapshot().at("rematch")), second.id);
  EXPECT_EQ(second.phase(), "countdown");
  EXPECT_EQ(&second.black, &first.white);
  for (const char* term : {"game", "clock", "stake", "rated"}) {
    EXPECT_EQ(second.snapshot().at(term), first.snapshot().at(term));
  }
  EXPECT_EQ(club.coins(ann), 1000);
  EXPECT_EQ(club.coins(bob), 900);
}

TEST_F(Rematch, ATabOpenedAfterTheResultHearsOfItsOwnRequest) {
  const Pair first = finished(club.private_match(ann, bob));
  Client& tab = club.another_tab(ann);
  tab.ask("rematch", first.id);
  EXPECT_THAT(tab.kinds(), ElementsAre("rematch_asked"));
}

TEST_F(Rematch, ClosesAMinuteAfterTheResult) {
  const Pair first = finished(club.private_match(ann, bob));
  ann.ask("rematch", first.id);
  club.wait(60s);
  EXPECT_EQ(bob.ask("rematch", first.id), "rematch_closed");
}

TEST_F(Rematch, StartsOnceHoweverOftenItIsAskedFor) {
  const Pair first = finished(club.private_match(ann, bob));
  for (Client* player : {&ann, &bob, &bob, &ann}) {
    player->tell({{"type", "rematch"}, {"match", first.id}});
  }
  club.settle();
  EXPECT_EQ(ann.received("paired").size(), 2U);
  EXPECT_EQ(club.service().statistics().live_matches, 1U);
}

TEST_F(Rematch, ARequestIsWithdrawnByEveryWayOfMovingOn) {
  Client& cy = club.guest();
  const std::vector<std::function<void()>> ways{
      [&] {
        ann.ask(with_terms("seek"));
        ann.ask({{"type", "unseek"}});
      },
      [&] {
        club.another_tab(ann).ask(with_terms("challenge"));
        ann.ask("abort", text_of(ann.last("challenge").at("match")));
      },
      [&] { cy.ask("abort", club.private_match(cy, ann).id); },
  };
  for (const auto& move_on : ways) {
    const Pair match = finished(club.private_match(ann, bob));
    ann.ask("rematch", match.id);
    move_on();
    EXPECT_EQ(bob.kinds().back(), "rematch_declined");
    EXPECT_EQ(match.seat(0).at("wants_rematch"), false);
  }
}

TEST_F(Rematch, ARequestEndsWithItsPlayersLastSocket) {
  const Pair first = finished(club.private_match(ann, bob));
  bob.ask("rematch", first.id);
  ann.disconnect();
  club.another_tab(bob).disconnect();
  EXPECT_EQ(first.seat(1).at("wants_rematch"), true);
  bob.disconnect();
  EXPECT_EQ(first.seat(1).at("wants_rematch"), false);
}

TEST_F(Rematch, IsDeclinedByAnOpponentWhoSeeksAnother) {
  const Pair first = finished(club.private_match(ann, bob));
  ann.ask("rematch", first.id);
  bob.ask(with_terms("seek"));
  EXPECT_EQ(ann.kinds().back(), "rematch_declined");
}

TEST_F(Rematch, RefusesOtherTerms) {
  const Pair first = finished(club.private_match(ann, bob, {{"stake", 50}}));
  EXPECT_EQ(ann.ask({{"type", "rematch"}, {"match", first.id}, {"stake", 0}}), "bad_command");
  EXPECT_EQ(ann.ask({{"type", "rematch"}, {"match", first.id}, {"stake", 50}}), "ok");
}

TEST_F(Rematch, IsRefusedOnceTheOpponentHasMovedOnOrDeclined) {
  const Pair first = finished(club.private_match(ann, bob));
  ann.ask("rematch", first.id);
  ann.ask("unwatch", first.id);
  ann.ask(with_terms("seek"));
  EXPECT_EQ(bob.ask("rematch", first.id), "opponent_busy");
  EXPECT_EQ(bob.ask("decline_rematch", first.id), "ok");
  EXPECT_EQ(first.seat(0).at("wants_rematch"), false);
}

TEST_F(Rematch, IsRefusedToAPlayerWhoCannotCoverTheStake) {
  const Pair first = finished(club.private_match(ann, bob, {{"stake", 501}}));
  ann.ask("rematch", first.id);
  EXPECT_EQ(bob.ask("rematch", first.id), "no_funds");
  EXPECT_EQ(club.coins(ann), 1501);
}

TEST_F(Rematch, DoesNotFollowACancelledMatch) {
  const Pair first = club.private_match(ann, bob);
  ann.ask("abort", first.id);
  EXPECT_EQ(ann.ask("rematch", first.id), "wrong_phase");
}

}  // namespace
}  // namespace crownhead::service
