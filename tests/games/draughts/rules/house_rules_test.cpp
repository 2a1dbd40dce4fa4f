#include "games/draughts/rules/house_rules.hpp"

#include <gmock/gmock.h>

#include "games/draughts/rules/explain.hpp"
#include "games/draughts/rules/perft.hpp"
#include "tests/games/draughts/rules/table.hpp"

namespace crownhead::draughts {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(HouseRules, AreOfferedWhereTheyChangeTheGameAndLeaveItPlayable) {
  EXPECT_THAT(house_rules_for(english),
              ElementsAre("optional_capture", "backward_capture", "flying_kings"));
  EXPECT_THAT(house_rules_for(thai), ElementsAre("optional_capture", "backward_capture"));
  EXPECT_THAT(house_rules_for(international), ElementsAre("optional_capture"));
  EXPECT_THAT(house_rules_for(turkish), ElementsAre("backward_capture"));
  EXPECT_THAT(house_rules_for(antidraughts), IsEmpty());
}

TEST(HouseRules, ThatAVariantDoesNotOfferAreRefused) {
  const auto refused = with_house_rules(russian, std::vector<std::string>{"flying_kings"});
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().message, "Russian draughts has no house rule \"flying_kings\".");
}

TEST(HouseRules, MakeOneVariantInAnyOrderAndCanBeTakenOff) {
  const Variant& home = at_home(english, {"flying_kings", "optional_capture"});
  EXPECT_EQ(&home, &at_home(english, {"optional_capture", "flying_kings", "flying_kings"}));
  EXPECT_THAT(house_rules_of(home), ElementsAre("optional_capture", "flying_kings"));
  EXPECT_EQ(&at_home(home, {}), &english);
  EXPECT_EQ(&without_house_rules(home), &english);
  EXPECT_THAT(house_rules_of(russian), IsEmpty());

  const Variant copy = home;
  EXPECT_TRUE(is_permanent(home));
  EXPECT_FALSE(is_permanent(copy));
}

TEST(HouseRules, AnOptionalCaptureMayBeDeclinedOrBeTheShorterOne) {
  const Variant& home = at_home(international, {"optional_capture"});
  constexpr std::string_view two_or_one = "W:W32,36:B19,28,31";
  EXPECT_THAT(moves_in(international, two_or_one), ElementsAre("32x14"));
  EXPECT_THAT(moves_in(home, two_or_one), UnorderedElementsAre("32x14", "36x27", "32-27"));
}

TEST(HouseRules, AnOptionalCaptureOnceBegunIsFinished) {
  const Table table(at_home(english, {"optional_capture"}), "W:W22:B11,18");
  EXPECT_EQ(table.refusal_of("22-17"), "");
  EXPECT_THAT(table.refusal_of("22x15"), HasSubstr("must go on from 15"));
}

TEST(HouseRules, ABlockedPieceIsNotToldToCapture) {
  const Variant& home = at_home(english, {"optional_capture"});
  const auto why = explain(home, set_up(home, "W:W22,25,29:B18"), stops(home, "29"));
  EXPECT_EQ(why.value().fault, Fault::piece_is_stuck);
}

TEST(HouseRules, TwoSquaresNameTheStepThoughACaptureComesRoundToTheSameSquare) {
  const Variant& home = at_home(brazilian, {"optional_capture"});
  const Position position = set_up(home, "W:WKc1:Bb2,b4,d4");
  EXPECT_FALSE(must(read_move(home, position, "c1-e3")).is_capture());
  const Move round = must(read_move(home, position, "c1xa3xc5xe3"));
  EXPECT_EQ(round.taken.size(), 3);
  EXPECT_EQ(move_text(home, position, round), "c1xa3xc5xe3");
}

// Pool is English draughts with both, and these are dctl's counts for it.
TEST(HouseRules, BackwardCapturesAndFlyingKingsTurnEnglishIntoPool) {
  const Variant& home = at_home(english, {"backward_capture", "flying_kings"});
  EXPECT_EQ(perft(home, start_position(home), 7), 190'146U);
  constexpr std::string_view kings = "W:WK29,22:B11,26,K4";
  EXPECT_EQ(moves_in(home, kings), moves_in(pool, kings));
}

TEST(HouseRules, EachLeavesTheOthersAlone) {
  constexpr std::string_view man_behind = "W:W18:B22";
  constexpr std::string_view far_man = "W:WK29:B11";
  EXPECT_THAT(moves_in(at_home(english, {"backward_capture"}), man_behind), ElementsAre("18x25"));
  EXPECT_THAT(moves_in(at_home(english, {"backward_capture"}), far_man), ElementsAre("29-25"));
  EXPECT_THAT(moves_in(at_home(english, {"flying_kings"}), man_behind),
              UnorderedElementsAre("18-14", "18-15"));
  EXPECT_THAT(moves_in(at_home(english, {"flying_kings"}), far_man),
              UnorderedElementsAre("29x8", "29x4"));
}

}  // namespace
}  // namespace crownhead::draughts
