#include "server/store/ratings.hpp"

#include <gmock/gmock.h>

#include "server/store/account_changes.hpp"
#include "server/store/credentials.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/merging.hpp"
#include "server/store/past_matches.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::store {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Ratings : public testing::Test, public Site {
 protected:
  rating::Rating on(std::string_view board, PlayerId player) {
    return rating::stored(policy, profile(player).ratings, board);
  }

  void beat_times(int games, PlayerId winner, PlayerId loser) {
    while (games-- > 0) beat(winner, loser);
  }

  std::vector<PlayerId> listed(std::string_view board, Window window = everything) {
    const auto page = read([&](Connection& db) { return load_leaderboard(db, board, window); });
    std::vector<PlayerId> players;
    players.reserve(page.items.size());
    for (const Ranked& ranked : page.items) players.push_back(ranked.player);
    return players;
  }

  std::optional<std::int64_t> rank(PlayerId player) {
    return read([&](Connection& db) { return rank_of(db, "overall", player); });
  }

  Result<> merge(PlayerId from, PlayerId into) {
    return store->write([&](Connection& db) { return merge_guest(db, policy, from, into, now); });
  }

  const PlayerId ada = account("Ada");
  const PlayerId bea = account("Bea");
};

TEST_F(Ratings, TwoNewcomersAreRatedWithTheResultAndItIsKept) {
  Table table = start(ada, bea);
  const Receipt receipt = must(commit({ending(table, white)}));
  ASSERT_EQ(receipt.changed.size(), 2);
  for (const char* board : {"english", "overall"}) {
    EXPECT_NEAR(receipt.changed[0].ratings.at(board).glicko.rating, 1337.7, 0.05);
    EXPECT_NEAR(receipt.changed[1].ratings.at(board).glicko.rating, 1662.3, 0.05);
  }
  restart();
  EXPECT_EQ(profile(bea), receipt.changed[1]);
  const auto changes = must(load(table.id)).scoring.changes;
  EXPECT_EQ(changes,
            rating::rate(policy, {"english", rating::overall, rating::Score::loss, now}, {}, {}));
  EXPECT_EQ(changes, receipt.scoring[0]->changes);
}

TEST_F(Ratings, PrivateAndCancelledMatchesAreNeitherRatedNorMeetings) {
  Table friendly = table_for(ada, bea);
  const Receipt receipt = must(commit({opening(friendly, false), ending(friendly, black)}));
  EXPECT_FALSE(receipt.scoring[1]);
  Table called_off = start(ada, bea);
  must(commit({next(called_off, match::Cancelled{black, match::Reason::aborted})}));

  EXPECT_THAT(profile(ada).ratings, IsEmpty());
  EXPECT_EQ(beat(ada, bea).meetings, 0);
}

TEST_F(Ratings, TheSixthGameGainsAndTheSeventhOnlyLoses) {
  beat_times(3, ada, bea);
  game = "russian";
  beat_times(2, bea, ada);
  EXPECT_FALSE(beat(ada, bea).changes[0][1].withheld);

  const auto winner_before = profile(ada).ratings;
  const double loser_before = on("overall", bea).glicko.rating;
  Table seventh = table_for(ada, bea);
  EXPECT_EQ(must(commit({opening(seventh)})).scoring[0]->meetings, 6);
  EXPECT_TRUE(must(commit({ending(seventh, black)})).scoring[0]->changes[0][1].withheld);
  EXPECT_EQ(profile(ada).ratings, winner_before);
  EXPECT_LT(on("overall", bea).glicko.rating, loser_before);
  EXPECT_EQ(beat(ada, guest()).meetings, 0);
}

TEST_F(Ratings, AGameStillCountsAMomentBeforeTwentyFourHours) {
  const Instant first = now;
  beat_times(6, ada, bea);
  now = first + 24h - 1ms;
  EXPECT_TRUE(beat(ada, bea).changes[0][0].withheld);
}

TEST_F(Ratings, AGameNoLongerCountsWhenTheNextEndsTwentyFourHoursAfterIt) {
  const Instant first = now;
  beat_times(6, ada, bea);
  Table seventh = start(ada, bea);
  now = first + 24h;
  const auto scoring = *must(commit({ending(seventh, black)})).scoring[0];
  EXPECT_EQ(scoring.meetings, 5);
  EXPECT_FALSE(scoring.changes[0][0].withheld);
}

TEST_F(Ratings, AnAccountIsListedFromItsFifthGameOnABoardAndAGuestNever) {
  const PlayerId visitor = guest();
  beat_times(4, ada, visitor);
  EXPECT_THAT(listed("overall"), IsEmpty());
  EXPECT_EQ(rank(ada), std::nullopt);
  game = "russian";
  beat(ada, visitor);
  EXPECT_THAT(listed("overall"), ElementsAre(ada));
  EXPECT_THAT(listed("english"), IsEmpty());
  EXPECT_EQ(rank(ada), 1);
}

TEST_F(Ratings, BannedAndDeletedAccountsLeaveTheLeaderboards) {
  beat_times(5, ada, bea);
  Table unfinished = start(ada, bea);
  change([&](Connection& db) { ban_player(db, ada); });
  must(commit({ending(unfinished, white)}));
  EXPECT_THAT(listed("english"), ElementsAre(bea));
  EXPECT_EQ(rank(bea), 1);
  Table refused = table_for(ada, bea);
  EXPECT_EQ(code_of(commit({opening(refused)})), "in_match");

  change([&](Connection& db) { unban_player(db, ada); });
  change([&](Connection& db) { delete_account(db, bea); });
  EXPECT_THAT(listed("english"), ElementsAre(ada));
}

TEST_F(Ratings, EveryPageAndRankAgreesWithAPlainSort) {
  policy.leaderboard_games = 1;
  restart();
  std::vector<PlayerId> players;
  while (players.size() < 24) players.push_back(account("No " + std::to_string(players.size())));
  // One game each leaves many ties, and more games for some spread them out.
  for (std::size_t at = 0; at < 12; ++at) beat(players[at], players[23 - at]);
  Random random(5);
  for (int games = 0; games < 20; ++games) {
    beat(players[random.below(6)], players[6 + random.below(8)]);
  }
  std::map<PlayerId, double> negated;
  for (const PlayerId player : players) negated[player] = -on("overall", player).glicko.rating;
  std::ranges::sort(players, {},
                    [&](PlayerId player) { return std::pair(negated[player], player); });

  for (std::int64_t offset = 0; offset < 24; ++offset) {
    const auto end = players.begin() + std::min<std::int64_t>(offset + 5, 24);
    EXPECT_EQ(listed("overall", {offset, 5}), std::vector(players.begin() + offset, end));
    EXPECT_EQ(rank(players[offset]), offset + 1);
  }
  EXPECT_THAT(listed("overall", {24, 5}), IsEmpty());
}

TEST_F(Ratings, ANewPolicyIsRecordedOnceAndRelistsEveryone) {
  beat_times(3, ada, bea);
  const rating::Policy first = policy;
  restart();
  policy.leaderboard_games = 3;
  restart();
  restart();

  const auto policies = read(load_policies);
  ASSERT_EQ(policies.size(), 2);
  EXPECT_EQ(policies[0].policy, first);
  EXPECT_EQ(policies[1].policy, policy);
  EXPECT_EQ(policies[1].since, now);
  EXPECT_THAT(listed("english"), ElementsAre(ada, bea));
}

using Merging = Ratings;

TEST_F(Merging, TheAccountAdoptsOnlyBoardsOnWhichItHasNoGame) {
  beat(ada, bea);
  const auto established = profile(ada).ratings;
  const PlayerId visitor = guest();
  beat(bea, visitor);
  game = "russian";
  beat_times(5, visitor, guest());
  const rating::Rating russian = on("russian", visitor);

  must(merge(visitor, ada));
  EXPECT_EQ(on("english", ada), established.at("english"));
  EXPECT_EQ(on("overall", ada), established.at("overall"));
  EXPECT_EQ(on("russian", ada), russian);
  EXPECT_THAT(listed("russian"), ElementsAre(ada));
  EXPECT_EQ(read([&](Connection& db) { return load_record(db, ada); }).at("overall"),
            (Tally{.wins = 6, .losses = 1}));
}

TEST_F(Merging, AnAdoptedRatingBringsItsHistory) {
  const PlayerId visitor = guest();
  const auto first = beat(visitor, bea).changes[0][0].after;
  must(merge(visitor, ada));
  const auto second = beat(ada, bea).changes[0][0].after;
  EXPECT_THAT(read([&](Connection& db) { return load_rating_history(db, ada, "english"); }),
              ElementsAre(first, second));
}

std::vector<PastMatch> past_of(Site& site, PlayerId player) {
  const auto page = site.read([&](Connection& db) {
    return load_past_matches(db, {player, Audience::the_player}, everything);
  });
  EXPECT_EQ(page.total, std::ssize(page.items));
  return page.items;
}

TEST_F(Merging, MarksTheGamesWhoseRatingWasNotAdopted) {
  beat(ada, bea);
  const PlayerId visitor = guest();
  beat(visitor, bea);
  game = "russian";
  beat(visitor, bea);
  must(merge(visitor, ada));
  std::vector<bool> kept;
  for (const PastMatch& past : past_of(*this, ada)) kept.push_back(past.rating.value().kept);
  EXPECT_THAT(kept, ElementsAre(true, false, true));
}

TEST_F(Merging, AGameAgainstOnesOwnGuestCountsOnceAsTheAccounts) {
  const PlayerId visitor = guest();
  beat(visitor, ada);
  must(merge(visitor, ada));
  const auto past = past_of(*this, ada);
  ASSERT_EQ(past.size(), 1);
  EXPECT_EQ(past[0].seat, white);
  EXPECT_NEAR(past[0].rating.value().after, 1337.7, 0.05);
  EXPECT_EQ(read([&](Connection& db) { return load_record(db, ada); }).at("overall"),
            Tally{.losses = 1});
}

TEST_F(Merging, AGameBetweenTwoOfOnesGuestsCountsOnce) {
  const std::array visitors{guest(), guest()};
  beat(visitors[0], visitors[1]);
  for (const PlayerId visitor : visitors) must(merge(visitor, ada));
  EXPECT_EQ(past_of(*this, ada).size(), 1);
}

TEST_F(Merging, DoesNotResetTheFarmingCount) {
  const PlayerId visitor = guest();
  beat_times(3, ada, bea);
  beat_times(3, visitor, bea);
  must(merge(visitor, ada));
  EXPECT_TRUE(beat(ada, bea).changes[0][0].withheld);
}

TEST_F(Merging, HappensOnceAndTheGuestPlaysNoMore) {
  const PlayerId visitor = guest();
  must(merge(visitor, ada));
  EXPECT_EQ(code_of(merge(visitor, bea)), "unauthorized");
  EXPECT_EQ(code_of(merge(bea, ada)), "unauthorized");
  EXPECT_EQ(player_state(visitor).profile.id, ada);
  Table table = table_for(visitor, bea);
  EXPECT_EQ(code_of(commit({opening(table)})), "in_match");
}

TEST_F(Merging, ALiveMatchGoesOnAndRatesTheAccount) {
  const PlayerId visitor = guest();
  Table table = start(visitor, bea);
  must(merge(visitor, ada));
  EXPECT_EQ(must(load(table.id)).players[0]->id, ada);
  EXPECT_EQ(must(commit({ending(table, black)})).changed[0].id, ada);
  EXPECT_NEAR(on("english", ada).glicko.rating, 1662.3, 0.05);
}

TEST_F(Merging, WaitsWhileBothAreInAMatch) {
  const PlayerId visitor = guest();
  Table table = start(visitor, ada);
  EXPECT_EQ(code_of(merge(visitor, ada)), "in_match");
  must(commit({ending(table, black)}));
  EXPECT_EQ(code_of(merge(visitor, ada)), "ok");
}

TEST_F(Merging, APasswordThatChangedWhileItWasCheckedSignsNobodyIn) {
  const auto checked = *read([&](Connection& db) { return find_credentials(db, ada); });
  change([&](Connection& db) { replace_secrets(db, {ada, {"new password", "new code"}}); });
  const auto signed_in =
      store->write([&](Connection& db) { return sign_in(db, checked, "", policy, now); });
  EXPECT_EQ(code_of(signed_in), "wrong_credentials");
}

}  // namespace
}  // namespace crownhead::store
