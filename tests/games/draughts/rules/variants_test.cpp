// What sets Frysk!, Breakthrough, Thai draughts and Dameo apart.

#include <gmock/gmock.h>

#include "games/draughts/rules/endings.hpp"
#include "games/draughts/rules/route.hpp"
#include "tests/games/draughts/rules/table.hpp"

namespace crownhead::draughts {
namespace {

using game::Outcome;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(Lineups, AreAsTheRulesGiveThem) {
  EXPECT_EQ(start_position(frysk), set_up(frysk, "W:W46-50:B1-5"));
  EXPECT_EQ(start_position(breakthrough), set_up(breakthrough, "W:W31-50:B1-20"));
  EXPECT_EQ(start_position(thai), set_up(thai, "B:W25-32:B1-8"));
  EXPECT_EQ(start_position(dameo), set_up(dameo, "W:Wa1-h1,b2-g2,c3-f3:Ba8-h8,b7-g7,c6-f6"));
}

TEST(Portuguese, IsReadAsSpanish) { EXPECT_EQ(must(find_variant("Portuguese")), &spanish); }

TEST(Frysk, HasTheFrisianCapturesAndEndings) {
  EXPECT_THAT(moves_in(frysk, "W:W48:B38"), ElementsAre("48x28"));
  Table(frysk, "W:WK47,K48:BK3").expect_draw_after(14);
}

TEST(Breakthrough, IsWonByTheFirstKingAndThenNobodyMoves) {
  Table table(breakthrough, "W:W7:B45");
  EXPECT_EQ(table->outcome(), std::nullopt);
  table.play("7-1");
  EXPECT_EQ(table->outcome(), (Outcome{Seat{0}, ending::crowned}));
  EXPECT_THAT(legal_moves(breakthrough, table->position()), IsEmpty());
  EXPECT_THAT(table.refusal_of("45-50"), HasSubstr("ends when a man is crowned"));
}

TEST(Breakthrough, IsNotWonByPassingThroughTheFarRow) {
  Table table(breakthrough, "W:W11:B7,8,36");
  table.play("11x13");
  EXPECT_EQ(table->outcome(), std::nullopt);
}

TEST(Breakthrough, IsAlsoLostByHavingNoMove) {
  Table table(breakthrough, "W:W32:B28");
  table.play("32x23");
  EXPECT_EQ(table->outcome(), (Outcome{Seat{0}, ending::no_moves}));
}

TEST(Breakthrough, SetUpWithAKingIsAlreadyItsOwners) {
  EXPECT_EQ(Table(breakthrough, "B:W32:BK28")->outcome(), (Outcome{Seat{1}, ending::crowned}));
  EXPECT_FALSE(enter(breakthrough, set_up(breakthrough, "B:W32:BK28"), stops(breakthrough, "28")));
}

TEST(Thai, AKingTakesFromAfarButLandsRightBehind) {
  EXPECT_THAT(moves_in(thai, "W:WK29:B15"), ElementsAre("29x11"));
  EXPECT_THAT(Table(thai, "W:WK29:B15").refusal_of("29x8"), HasSubstr("lands right behind"));
}

TEST(Thai, AKingTurnsStraightBackOverTheSquareThatItHasCleared) {
  EXPECT_THAT(moves_in(thai, "W:WK18:B11,25"), UnorderedElementsAre("18x29", "18x8"));
  Table table(thai, "W:WK18:B11,25");
  table.play("18x8x29");
  EXPECT_TRUE(table->position().black.empty());
}

TEST(Thai, IsDrawnAfterFiftyIdlePlies) {
  Table(thai, "W:Wa3,h2,g1,Kc1,Ke1:Ba7,h6,b8,Kd8,Kf8").expect_draw_after(50);
}

TEST(Dameo, ALineStepsFromAnyOfItsMen) {
  EXPECT_THAT(moves_in(dameo, "W:Wa1,a2,a3:Bh8"),
              UnorderedElementsAre("a1-a4", "a2-a4", "a3-a4", "a1-b2", "a2-b3", "a3-b4"));
  EXPECT_THAT(moves_in(dameo, "B:Wa1:Bh8,g7"),
              UnorderedElementsAre("h8-f6", "h8-h7", "g7-f6", "g7-g6", "g7-h6"));
}

TEST(Dameo, ALineThatReachesTheFarRowCrownsItsFrontMan) {
  Table table(dameo, "W:Wc6,c7:Bh5");
  table.play("c6-c8");
  EXPECT_EQ(table->position(), set_up(dameo, "B:Wc7,Kc8:Bh5"));
}

TEST(Dameo, AKingIsNoPartOfALine) {
  EXPECT_THAT(Table(dameo, "W:Wa1,Ka2:Bh7").refusal_of("a1-a3"), HasSubstr("unbroken line"));
  EXPECT_THAT(Table(dameo, "W:WKa1,a2:Bh7").refusal_of("a1-a3"), HasSubstr("cannot reach"));
}

TEST(Dameo, AKingMovesLikeAQueenButNothingCapturesDiagonally) {
  EXPECT_EQ(moves_in(dameo, "W:WKd4:Bb8").size(), 27U);
  EXPECT_THAT(Table(dameo, "W:WKa1:Be5").refusal_of("a1xf6"), HasSubstr("never along diagonals"));
  EXPECT_THAT(Table(dameo, "W:Wd4:Be5").refusal_of("d4xf6"), HasSubstr("never along diagonals"));
}

TEST(Dameo, AManCapturesSidewaysAndBackwardButStepsOnlyForward) {
  EXPECT_THAT(moves_in(dameo, "W:Wd4:Bc4,d3"), UnorderedElementsAre("d4xb4", "d4xd2"));
  const Table table(dameo, "W:Wd4:Bh8");
  EXPECT_THAT(table.refusal_of("d4-e4"), HasSubstr("cannot step sideways"));
  EXPECT_THAT(table.refusal_of("d4-c3"), HasSubstr("cannot step backward"));
}

TEST(Dameo, OneKingEachIsDrawnAfterFourPlies) {
  Table table(dameo, "W:WKa1:BKh7");
  table.play("a1-b1 h7-g7 b1-a1");
  EXPECT_EQ(table->outcome(), std::nullopt);
  table.play("g7-h7");
  EXPECT_EQ(table->outcome(), (Outcome{std::nullopt, ending::move_rule}));
}

}  // namespace
}  // namespace crownhead::draughts
