// How games end: each draw rule on both sides of its threshold, and the Frisian limit on kings.

#include "games/draughts/rules/endings.hpp"

#include <gmock/gmock.h>

#include "games/draughts/game/games.hpp"
#include "tests/games/draughts/rules/table.hpp"

namespace crownhead::draughts {
namespace {

using game::Edition;
using game::Outcome;
using testing::HasSubstr;

constexpr Outcome drawn_by_repetition{std::nullopt, ending::repetition};
constexpr Outcome drawn_by_count{std::nullopt, ending::move_rule};

TEST(NoMoves, LosesWhetherBlockedOrGone) {
  EXPECT_EQ(Table(english, "B:W25,30:B21")->outcome(), (Outcome{Seat{1}, ending::no_moves}));
  EXPECT_EQ(Table(international, "B:W50:B")->outcome(), (Outcome{Seat{0}, ending::no_moves}));
  EXPECT_EQ(Table(international, "W:W50:B")->outcome(), (Outcome{Seat{0}, ending::no_moves}));
}

TEST(NoMoves, WinsInAntidraughts) {
  Table table(antidraughts, "W:W32:B28");
  table.play("32x23");
  EXPECT_EQ(table->outcome(), (Outcome{Seat{1}, ending::no_moves}));
}

TEST(NoMoves, OutranksADrawMetByTheSameMove) {
  Table table(international, "B:WK46:BK1");
  table.play("1-6 46-41 6-1 41-46 1-7 46-41 7-2 41-46 2-19");
  EXPECT_EQ(table->plies_to_draw(), 1);
  table.play("46x14");
  EXPECT_EQ(table->outcome(), (Outcome{Seat{0}, ending::no_moves}));
}

TEST(Repetition, DrawsAtTheThirdTime) {
  Table table(english, "W:WK29:BK4");
  table.play("29-25 4-8 25-29 8-4 29-25 4-8 25-29");
  EXPECT_EQ(table->outcome(), std::nullopt);
  table.play("8-4");
  EXPECT_EQ(table->outcome(), drawn_by_repetition);
}

TEST(Repetition, NeedsTheSamePlayerToMove) {
  Table table(czech, "W:WKc1:BKf8");
  table.play("c1-d2 f8-e7 d2-e3 e7-f8 e3-c1 f8-e7 c1-d2 e7-d8 d2-e3 d8-e7 e3-d2 e7-f8 d2-c1");
  EXPECT_EQ(table->outcome(), std::nullopt);
}

TEST(Repetition, CountsTheSidewaysStepsOfTurkishMen) {
  Table table(turkish, "W:Wa2,h2:Ba7,h7");
  table.play("a2-b2 a7-b7 b2-a2 b7-a7 a2-b2 a7-b7 b2-a2 b7-a7");
  EXPECT_EQ(table->outcome(), drawn_by_repetition);
}

TEST(IdlePlies, DrawAtEachVariantsLimit) {
  constexpr std::string_view small = "W:Wa3,h2,g1,Kc1,Ke1:Ba7,h6,b8,Kd8,Kf8";
  Table(english, small).expect_draw_after(80);
  Table(italian, "W:WK29,K30:BK3,K4").expect_draw_after(80);
  Table(spanish, "W:WK2,K3:BK30,K31").expect_draw_after(40);
  for (const Variant* variant : {&russian, &brazilian, &pool, &czech}) {
    Table(*variant, small).expect_draw_after(30);
  }
  Table(international, "W:WK47,K48:BK3,K4").expect_draw_after(50);
  Table(canadian, "W:WK68,K69:BK3,K4").expect_draw_after(50);
  Table(antidraughts, "W:WK47:BK4").expect_draw_after(100);
  Table(frisian, "W:WK47,K48:BK1,K4").expect_draw_after(100);
  Table(turkish, "W:WKa1,Kb1:BKg8,Kh8").expect_draw_after(100);
}

TEST(IdlePlies, AreShownOnceTenAreLeft) {
  Table table(english, "W:WK29,K30:BK3,K4");
  table.wander(69);
  EXPECT_EQ(table->plies_to_draw(), std::nullopt);
  table.wander(1);
  EXPECT_EQ(table->plies_to_draw(), 10);
}

TEST(IdlePlies, StartAfreshAfterAMansMoveOrACapture) {
  Table man(czech, "W:WKc1,h2:BKf8");
  man.play("c1-d2 f8-e7 h2-g3");
  man.expect_draw_after(30);
  Table capture(czech, "W:WKc1,h2:BKf8,Kh4");
  capture.play("c1-b2 h4-g3 h2xf4");
  capture.expect_draw_after(30);
}

TEST(IdlePlies, GoOnThroughATurkishSidewaysStep) {
  Table sideways(turkish, "W:WKa1,h2:BKb8,h7");
  sideways.play("h2-g2");
  sideways.expect_draw_after(99);
  Table forward(turkish, "W:WKa1,h2:BKb8,h7");
  forward.play("h2-h3");
  forward.expect_draw_after(100);
}

TEST(LoneKing, HoldsOutInInternationalAndCanadian) {
  Table(international, "W:WK47,36,45:BK4").expect_draw_after(32);
  Table(international, "W:WK47,36:BK4").expect_draw_after(10);
  Table(international, "W:WK47:BK4").expect_draw_after(10);
  Table(international, "W:WK47,K48,K49,K50:BK4").expect_draw_after(50);
  Table(canadian, "W:WK68,K69,K70:BK4").expect_draw_after(32);
  Table(canadian, "W:WK68:BK3,K4").expect_draw_after(10);
}

TEST(LoneKing, CountsFromWhenTheMaterialArises) {
  Table table(international, "W:W6,36:BK4");
  EXPECT_EQ(table->plies_to_draw(), std::nullopt);
  table.play("6-1");
  table.expect_draw_after(10);
}

TEST(LoneKing, CountsOnThroughMensMovesAndACaptureWithinTheSameRule) {
  Table table(international, "W:WK47,36:BK4");
  table.play("36-31 4x36");
  table.expect_draw_after(8);
}

// Two kings and a man lose a king at the 28th ply.
Table after_a_late_capture(Edition edition) {
  Table table(international, "W:WK47,K48,36:BK4", edition);
  table.play(
      "47-33 4-18 33-47 18-22 47-42 22-17 48-43 17-11 42-29 11-17 29-47 17-50 43-49 50-17 "
      "49-27 17-11 47-24 11-2 24-29 2-35 29-12 35-30 27-31 30-24 31-26 24-33 26-42 33x47");
  return table;
}

// FMJD 6.3.
TEST(LoneKing, KeepsItsSixteenMovesAfterACapture) {
  after_a_late_capture(Edition::second).expect_draw_after(4);
}

TEST(LoneKing, KeepsItsSixteenMovesAfterTakingTheOnlyKing) {
  Table table(international, "W:WK47,35,36:BK4");
  table.play(
      "47-38 4-13 38-29 13-4 29-20 4-27 20-33 27-43 33-24 43-21 24-15 21-12 15-20 12-21 20-42 "
      "21-49 42-33 49-27 33-44 27-49 44-11 49-16 11-17 16-27 17-12 27-9 12-18 9x22");
  table.play("35-30 22-6 30-25");
  EXPECT_EQ(table->plies_to_draw(), 1);
  table.play("6-1");
  EXPECT_EQ(table->outcome(), drawn_by_count);
}

// FMJD 6.4 holds as well, and is the nearer.
TEST(LoneKing, HasFiveMovesAfterAnEarlyCapture) {
  Table table(international, "W:WK9,K48,36:BK1");
  table.play("9-18 1x29");
  table.expect_draw_after(10);
}

TEST(LoneKing, HasFiveMovesOnTheLongDiagonalOfTheLargeBoards) {
  for (const auto& [variant, fen] : {std::pair(&international, "W:WK47,36,45:BK5"),
                                     std::pair(&canadian, "W:WK68,K69,K70:BK6")}) {
    Table table(*variant, fen);
    table.black_holds_the_diagonal = true;
    table.expect_draw_after(10);
  }
  EXPECT_EQ(Table(international, "W:WK47,46,45:BK5")->plies_to_draw(), std::nullopt);
}

// APCA, rule 27.
TEST(LoneKing, HoldsOutThirteenMovesAgainstThreeKingsInPool) {
  constexpr std::string_view fen = "W:WKc1,Ke1,Kg1:BKd8";
  Table(pool, fen).expect_draw_after(26);
  Table(russian, fen).expect_draw_after(30);
  Table(brazilian, fen).expect_draw_after(30);
}

TEST(LoneKing, HoldsOutOnTheSmallBoard) {
  for (const Variant* variant : {&russian, &brazilian, &pool}) {
    Table(*variant, "W:WKc1,h2:BKf8").expect_draw_after(10);

    Table three_kings(*variant, "W:WKc1,Ke1,Kg1,h2:BKd8");
    three_kings.play("h2-g3");
    three_kings.expect_draw_after(variant == &pool ? 30 : 29);  // Pool counts only three kings

    Table two_kings(*variant, "W:WKc1,Ke1,g1,h2:BKd8");
    two_kings.play("h2-g3");
    two_kings.expect_draw_after(30);
  }
}

TEST(LoneKing, HoldsOutSoonerOnALongDiagonalOfItsOwn) {
  Table alone(russian, "W:WKc1,a3,h2:BKh8");
  alone.black_holds_the_diagonal = true;
  alone.expect_draw_after(10);

  EXPECT_EQ(Table(russian, "W:WKc1,a1,h2:BKh8")->plies_to_draw(), std::nullopt);
  Table left(russian, "B:WKc1,a3,h2:BKg7");
  left.play("g7-f8");
  EXPECT_EQ(left->plies_to_draw(), std::nullopt);
}

// A man steps now and then, so that the count of idle plies never runs out.
TEST(KingsOnBothSides, DrawFourOrFivePiecesAfterSixtyPlies) {
  for (const char* fen : {"W:WKc1,h2:BKf8,a7", "W:WKc1,g1,h2:BKf8,a7"}) {
    Table table(russian, fen);
    table.wander_then_step(20);
    table.wander_then_step(20);
    table.expect_draw_after(20);
  }
}

TEST(KingsOnBothSides, DrawSixOrSevenPiecesAfter120Plies) {
  for (const char* fen : {"W:WKc1,g1,h2:BKf8,a7,b8", "W:WKc1,a3,g1,h2:BKf8,a7,b8"}) {
    Table table(russian, fen);
    for (int round = 0; round < 4; ++round) table.wander_then_step(25);
    table.expect_draw_after(20);
  }
}

TEST(KingsOnBothSides, CountAfreshAfterACrowning) {
  Table table(russian, "W:WKc1,a7,h2:BKf8,h6");
  table.play("c1-a3 f8-g7 a7-b8");
  table.wander_then_step(20);
  table.wander_then_step(20);
  table.expect_draw_after(20);
}

TEST(OnePieceEach, DrawsAtOnceInTurkish) {
  for (const char* fen : {"W:WKa1:BKh8", "W:Wa2:Bh7", "B:WKa1:Bh7", "B:WKd1:Bd5"}) {
    EXPECT_EQ(Table(turkish, fen)->outcome(), drawn_by_count) << fen;
  }
  Table table(turkish, "W:WKc1:Bc4,h7");
  table.play("c1xc5");
  EXPECT_EQ(table->outcome(), drawn_by_count);
}

TEST(OnePieceEach, GoesOnIfTheMoverCanCapture) {
  Table table(turkish, "W:Wc3:Bc4,Kh5");
  table.play("c3xc5");
  EXPECT_EQ(table->outcome(), std::nullopt);
  EXPECT_EQ(table->plies_to_draw(), std::nullopt);
  table.play("h5xb5");
  EXPECT_EQ(table->outcome(), (Outcome{Seat{1}, ending::no_moves}));
}

TEST(FirstEdition, KeepsItsOwnCounts) {
  Table(turkish, "W:WKa1:BKh8", Edition::first).expect_draw_after(4);
  Table(pool, "W:WKc1,Ke1,Kg1:BKd8", Edition::first).expect_draw_after(30);
  after_a_late_capture(Edition::first).expect_draw_after(10);
  EXPECT_EQ(Table(international, "W:WK47,36,45:BK5", Edition::first)->plies_to_draw(),
            std::nullopt);
  EXPECT_EQ(Table(canadian, "W:WK68,K69,K70:BK6", Edition::first)->plies_to_draw(), std::nullopt);
}

TEST(FewPieces, DrawInFrisian) {
  Table(frisian, "W:WK47,K48:BK1").expect_draw_after(14);
  Table(frisian, "W:WK47:BK1").expect_draw_after(4);
  EXPECT_EQ(Table(frisian, "W:WK47:B1")->plies_to_draw(), std::nullopt);
}

TEST(FrisianKing, MayMakeThreeQuietMovesInARowButNotFour) {
  Table table(frisian, "W:WK47,K49,45:B1,2,3");
  table.play("47-41 1-6 41-47 2-7");
  EXPECT_EQ(table.refusal_of("47-41"), "");
  table.play("47-41 3-8");
  EXPECT_THAT(table.refusal_of("41-47"), HasSubstr("only 3 quiet moves in a row"));
  table.play("49-43 8-12");
  EXPECT_EQ(table.refusal_of("41-47"), "");
}

TEST(FrisianKing, IsFreeAgainAfterAMansMove) {
  Table table(frisian, "W:WK47,45:B1,2,3");
  table.play("47-41 1-6 41-47 2-7 47-41 3-8 45-40 8-12");
  EXPECT_EQ(table.refusal_of("41-47"), "");
}

TEST(FrisianKing, MayStillCapture) {
  Table table(frisian, "W:WK47,45:B1,2,9");
  table.play("47-41 1-6 41-47 2-7 47-41 9-14");
  EXPECT_EQ(table.refusal_of("41x10"), "");
}

TEST(FrisianKing, IsFreeWhenItsSideHasNoMan) {
  Table table(frisian, "W:WK47:B1,2,3");
  table.play("47-41 1-6 41-47 2-7 47-41 3-8");
  EXPECT_EQ(table.refusal_of("41-47"), "");
}

TEST(Games, AreTheVariantsUnderTheirNames) {
  ASSERT_EQ(games().size(), 16U);
  for (const game::Game* one : games()) EXPECT_EQ(one->description().rating_family, "overall");
  const game::Game& american = *must(game::find(games(), "American"));
  EXPECT_EQ(american.name(), "English draughts");
  EXPECT_EQ(american.side_name(Seat{0}), "Black");
  EXPECT_EQ(must(game::find(games(), "russian"))->side_name(Seat{0}), "White");
  EXPECT_EQ(american.start("W:W33:B1").error().code, "bad_position");
  EXPECT_EQ(find_variant("chess").error().code, "unknown_game");
}

TEST(Games, JudgeAMoveWithoutPlayingIt) {
  const auto state = must(games().front()->start("W:W22:B11,18"));
  EXPECT_EQ(state->turn(), Seat{1});
  EXPECT_THAT(state->legal_moves(), testing::ElementsAre("22x8"));
  EXPECT_EQ(state->judge("22-17").error().code, "illegal_move");

  const game::Verdict verdict = must(state->judge("22-15-8"));
  EXPECT_EQ(verdict.move, "22x8");
  EXPECT_EQ(verdict.outcome, (Outcome{Seat{1}, ending::no_moves}));
  EXPECT_EQ(state->position(), "W:W22:B11,18");

  state->play(verdict.move);
  EXPECT_EQ(state->position(), "B:W8:B");
  EXPECT_EQ(state->outcome(), verdict.outcome);
}

}  // namespace
}  // namespace crownhead::draughts
