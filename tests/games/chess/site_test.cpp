// Chess on the real service and database.
#include <set>

#include <gmock/gmock.h>

#include "tests/server/service/club/office.hpp"

namespace crownhead::service {
namespace {

using testing::IsEmpty;

struct ChessOnline : testing::Test {
  Pair begun(const json::object& terms) {
    Pair match = terms.contains("fen") ? club.private_match(ann, bob, terms)
                                       : club.quick_match(ann, bob, terms);
    match.begin();
    return match;
  }

  // A pair's clients are named for English draughts, where Black has seat 0.
  static Client& white(const Pair& match) { return match.black; }
  static Client& black(const Pair& match) { return match.white; }

  Club club;
  Client& ann = club.account("Ann");
  Client& bob = club.account("Bob");
};

TEST_F(ChessOnline, AQuickMatchIsStoredInSanAndPaysAndRatesOnlyItsOwnBoard) {
  const Pair match = begun({{"game", "chess"}, {"stake", 100}});
  Client& fan = club.account("Cat");
  ASSERT_EQ(fan.ask({{"type", "back"}, {"match", match.id}, {"seat", 1}, {"coins", 30}}), "ok");
  EXPECT_EQ(match.snapshot().at("start_fen"), nullptr);
  EXPECT_EQ(match.move(white(match), "e5"), "illegal_move");
  match.play({"f2f3", "e5", "g2-g4", "d8h4"});
  EXPECT_EQ(match.snapshot().at("moves"), (json::array{"f3", "e5", "g4", "Qh4#"}));
  EXPECT_EQ(match.result(), "1 wins by checkmate");
  EXPECT_EQ(club.coins(black(match)), 1100);
  const json::object changes = match.seat(1).at("rating_changes").as_object();
  EXPECT_TRUE(changes.contains("chess"));
  EXPECT_EQ(changes.size(), 1U);
  EXPECT_THAT(club.audit(), IsEmpty());
}

TEST_F(ChessOnline, EachMatchOfChess960HasItsOwnStartWhichOutlastsARestartAndARematch) {
  std::set<std::string> starts;
  for (int round = 0; round < 3; ++round) {
    const Pair match = begun({{"game", "chess960"}});
    const json::value start = match.snapshot().at("start_fen");
    starts.insert(text_of(start));
    match.play_any(2);
    ASSERT_EQ(ann.ask("resign", match.id), "ok");
    ASSERT_EQ(ann.ask("rematch", match.id), "ok");
    ASSERT_EQ(bob.ask("rematch", match.id), "ok");
    const std::string rematch = text_of(ann.last("paired").at("match"));
    ASSERT_NE(rematch, match.id);
    club.restart(0ms);
    EXPECT_EQ(club.snapshot(rematch).at("fen"), start);
    ann.connect();
    bob.connect();
    ASSERT_EQ(ann.ask("abort", rematch), "ok");
  }
  EXPECT_EQ(starts.size(), 3U);
  EXPECT_THAT(club.audit(), IsEmpty());
}

TEST_F(ChessOnline, APrivateMatchOfChess960IsDrawnUnlessItsHostGivesAStart) {
  const Pair drawn = club.private_match(ann, bob, {{"game", "chess960"}});
  EXPECT_TRUE(drawn.snapshot().at("start_fen").is_string());
  ASSERT_EQ(ann.ask("abort", drawn.id), "ok");
  const Pair set = begun({{"game", "chess960"}, {"fen", "rk5r/8/8/8/8/8/8/RK5R w HAha"}});
  EXPECT_EQ(set.snapshot().at("start_fen"), "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1");
  set.play({"b1h1"});
  EXPECT_EQ(set.snapshot().at("moves"), json::array{"O-O"});
}

TEST_F(ChessOnline, AnImpossibleOrFinishedPositionIsRefused) {
  for (const char* fen : {"8/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/4KN2 w", "W:W18:B1"}) {
    EXPECT_EQ(ann.ask(with_terms("challenge", {{"game", "chess"}, {"fen", fen}})), "bad_position");
  }
}

TEST_F(ChessOnline, AFlagLosesOnlyToPiecesThatCouldMate) {
  const json::object terms{{"game", "chess"}, {"fen", "4k3/8/8/8/8/8/8/Q3K3 w"}, {"stake", 100}};
  const Pair drawn = begun(terms);
  drawn.play({"Qa2", "Kd8"});
  club.wait(6min);
  EXPECT_EQ(drawn.result(), "draw by timeout");
  EXPECT_EQ(club.coins(ann), 1000);

  const Pair lost = begun(terms);
  lost.play({"Qa2", "Kd8", "Qa1"});
  club.wait(6min);
  EXPECT_EQ(lost.result(), "0 wins by timeout");
  EXPECT_THAT(club.audit(), IsEmpty());
}

TEST_F(ChessOnline, ALoneKingDrawsAgainstOneWhoStaysAwayButBeatsOneWhoResigns) {
  const json::object terms{{"game", "chess"}, {"fen", "4k3/8/8/8/8/8/8/Q3K3 w"}};
  const Pair resigned = begun(terms);
  resigned.play({"Qa2", "Kd8"});
  ASSERT_EQ(ann.ask("resign", resigned.id), "ok");
  EXPECT_EQ(resigned.result(), "1 wins by resignation");

  const Pair left = begun(terms);
  left.play({"Qa2", "Kd8"});
  ann.disconnect();
  club.wait(1min);
  EXPECT_EQ(left.result(), "draw by abandonment");
  EXPECT_THAT(club.audit(), IsEmpty());
}

}  // namespace
}  // namespace crownhead::service
