#include <gmock/gmock.h>

#include "base/random.hpp"
#include "games/draughts/records/writer.hpp"
#include "games/records/clock.hpp"
#include "games/records/score.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using namespace std::chrono;
using testing::EndsWith;
using testing::HasSubstr;

std::string written(const game::Scoresheet& sheet) {
  const auto text = write(sheet);
  return text ? *text : std::string(text.error().code);
}

TEST(Writing, AVariantWithoutANumberIsNamed) {
  EXPECT_THAT(written({.game = "thai"}), HasSubstr("[GameType \"31\"]"));
  EXPECT_THAT(written({.game = "breakthrough"}), HasSubstr("[GameType \"96\"]"));
  EXPECT_THAT(written({.game = "frysk"}), HasSubstr("[GameType \"97\"]"));
  EXPECT_THAT(written({.game = "dameo"}), HasSubstr("[Result \"*\"]\n[Variant \"Dameo\"]\n[Ply"));
}

TEST(Writing, AMatchIsStrictPdn) {
  const game::Scoresheet sheet{
      .game = "english",
      .moves = {{"11-15", 300s}, {"c3d4", 3723s}, {"15-22", 59'999ms}, {"25:18", 0s}},
      .players = {{{"Ada", 1662}, {"Bo", std::nullopt}}},
      .event = "Rated blitz",
      .started = sys_days{2024y / 2 / 9} + 7h + 5s,
      .clock = {{300s, 3s}},
      .score = game::score_of(Seat{0}),
      .termination = "resignation",
  };
  EXPECT_EQ(written(sheet), R"([Event "Rated blitz"]
[Site "?"]
[Date "2024.02.09"]
[Round "?"]
[White "Bo"]
[Black "Ada"]
[Result "1-0"]
[GameType "21"]
[BlackRating "1662"]
[UTCDate "2024.02.09"]
[UTCTime "07:00:05"]
[TimeControl "300+3"]
[PlyCount "4"]
[Termination "resignation"]

1. 11-15 {[%clk 0:05:00]} 22-18 {[%clk 1:02:03]} 2. 15x22 {[%clk 0:00:59]}
25x18 {[%clk 0:00:00]} *

)");
}

TEST(Writing, ResultsAreThoseOfTheGameType) {
  EXPECT_THAT(written({.game = "international", .score = game::score_of(Seat{1})}),
              HasSubstr("[Result \"0-2\"]"));
  EXPECT_THAT(written({.game = "canadian", .score = game::score_of(Seat{0})}),
              HasSubstr("\"2-0\""));
  EXPECT_THAT(written({.game = "frisian", .score = game::score_of(Seat{0})}),
              HasSubstr("\"1-0\""));
  EXPECT_THAT(written({.game = "canadian", .score = game::score_of({})}),
              HasSubstr("[Result \"1-1\"]"));
  EXPECT_THAT(written({.game = "russian", .score = game::score_of({})}), HasSubstr("\"1/2-1/2\""));
}

TEST(Writing, OnlyAnAmbiguousCaptureHasItsWholePath) {
  for (const std::string path : {"4x27x38x15", "4x31x42x15"}) {
    EXPECT_THAT(written({.game = "international", .fen = "W:WK4:B13,20,32,37", .moves = {{path}}}),
                EndsWith("\n1. " + path + " *\n\n"));
  }
  EXPECT_THAT(written({.game = "russian", .fen = "W:Wh6:Bg7,c5,d2", .moves = {{"h6xf8xb4xe1"}}}),
              EndsWith("\n1. h6xe1 *\n\n"));
}

TEST(Writing, TheSecondPlayerMayMoveFirst) {
  EXPECT_THAT(
      written({.game = "english", .fen = "w:b3:w30.", .moves = {{"30-26"}, {"3-7"}}}),
      testing::AllOf(HasSubstr("[FEN \"W:W30:B3\"]"), EndsWith("\n1... 30-26 2. 3-7 *\n\n")));
}

TEST(Writing, RefusesWhatCouldNotBeReadBack) {
  EXPECT_EQ(written({.game = "chess"}), "unknown_game");
  EXPECT_EQ(written({.game = "english", .fen = "W:W40:B1"}), "bad_position");
  EXPECT_EQ(written({.game = "english", .moves = {{"22-18"}}}), "illegal_move");
}

Game read_back_with_name(const std::string& name) {
  return game_in(
      written({.game = "english", .moves = {{"11-15"}}, .players = {{{"Bo"}, {name}}}}));
}

TEST(Writing, AnyNameStaysTextInItsTag) {
  for (const char* name : {R"(a"] [Result "0-1)", R"(back\slash\)", R"(\"])", R"(a"] [Site)",
                           "{[%clk 1]} (1-0) *", "“curly”]", "% Дамка 高 😀"}) {
    Game game = read_back_with_name(name);
    EXPECT_EQ(std::exchange(game.tags[Field::white], "Cy"), name);
    EXPECT_EQ(game, read_back_with_name("Cy"));
  }
  EXPECT_EQ(read_back_with_name("a\r\n[FEN \xff").tags[Field::white], "a  [FEN \ufffd");
}

struct RandomMatch {
  game::Scoresheet sheet;
  std::string start;
  std::string paths;
};

// The record opens after some of the moves, so that set-up positions have their turn.
RandomMatch random_match(const Variant& variant, Random& random) {
  RandomMatch match{.sheet{.game = std::string(variant.id),
                           .score = game::Score{random.below<std::uint8_t>(5)}}};
  Position position = start_position(variant);
  const int unrecorded = random.below(2) * random.below(60);
  for (int ply = 0; ply < 150; ++ply) {
    if (ply <= unrecorded) {
      match.start = match.sheet.fen = write_fen(variant, position);
      position = read_fen(variant, match.start)->position;
    }
    const MoveList moves = legal_moves(variant, position);
    if (moves.empty()) break;
    const Move move = moves[random.below(moves.size())];
    if (ply >= unrecorded) {
      const std::string path = path_text(variant, position, move);
      match.sheet.moves.push_back({path, seconds(random.below(11'000))});
      match.paths += (match.paths.empty() ? "" : " ") + path;
    }
    position = play(variant, position, move);
  }
  return match;
}

TEST(Writing, EveryMatchReadsBackToTheSameGame) {
  Random random(3);
  for (const Variant* variant : variants) {
    for (int round = 0; round < 15; ++round) {
      const auto [sheet, start, paths] = random_match(*variant, random);
      const std::string text = written(sheet);
      SCOPED_TRACE(text);
      Game game = game_in(text, nullptr);
      ASSERT_EQ(game.fault, "");
      ASSERT_THAT(game.warnings, testing::IsEmpty());
      ASSERT_EQ(game.variant, variant->id);
      ASSERT_EQ(game.start, start);
      ASSERT_EQ(game.moves, paths);
      ASSERT_EQ(read_score(game.tags[Field::result]), sheet.score);
      ASSERT_TRUE(std::ranges::equal(game.comments, sheet.moves, {}, clock_in,
                                     &game::Scoresheet::Move::left));
    }
  }
}

}  // namespace
}  // namespace crownhead::pdn
