// What each game's painter puts where. A square of a chequered board is 100 units wide.
#include <gmock/gmock.h>

#include "games/catalogue/catalogue.hpp"
#include "games/catalogue/pictures/painters.hpp"
#include "server/pictures/path_data.hpp"

namespace crownhead::picture {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

constexpr Seat second{1};

Result<Scene> painted(const Subject& subject) {
  return catalogue::painter_of(subject.game)->paint(subject);
}

std::vector<Point> places_of(const Subject& subject, std::string_view name) {
  const Scene scene = *painted(subject);
  std::vector<Point> places;
  for (const Figure& figure : scene.figures) {
    if (figure.name == name) places.push_back(figure.at);
  }
  return places;
}

// Where each part of a figure's last shape begins, such as the corners of its squares.
std::vector<Point> starts_in(const Subject& subject, std::string_view name) {
  const Scene scene = *painted(subject);
  const auto figure = std::ranges::find(scene.figures, name, &Figure::name);
  if (figure == scene.figures.end()) return {};
  const auto segments = *pictures::read_path_data(figure->shapes.back().path);
  std::vector<Point> starts;
  for (const pictures::Segment& segment : segments) {
    if (segment.kind == pictures::Segment::Kind::move) starts.push_back(segment.to);
  }
  return starts;
}

std::optional<Subject> after(std::string_view game, const std::string& start,
                             const std::vector<std::string>& moves) {
  return catalogue::subject_after(**game::find(catalogue::games(), game), start, moves, Seat{0});
}

std::string refusal_of(const Subject& subject) {
  const auto scene = painted(subject);
  return scene ? "drawn" : std::string(scene.error().code) + ": " + scene.error().message;
}

TEST(Scenes, EveryGameHasAPainterUnlessItIsDealt) {
  for (const game::Game* game : catalogue::games()) {
    EXPECT_EQ(catalogue::painter_of(game->id()) == nullptr, game->is_dealt()) << game->id();
  }
  EXPECT_FALSE(after("whot", "", {}));
}

TEST(Scenes, EveryMoveOfARandomGameCanBeShownInEitherSpelling) {
  Random random(1);
  for (const game::Game* game : catalogue::games()) {
    const Painter* painter = catalogue::painter_of(game->id());
    if (painter == nullptr) continue;
    const bool is_drawn = game->description().start == game::Start::drawn;
    const auto state = *game->start(is_drawn ? game->draw(game::Seed(), 2, {}) : "");
    for (int ply = 0; ply < 150 && !state->outcome(); ++ply) {
      const auto legal = state->legal_moves();
      const std::string& move = legal[random.below(legal.size())];
      const std::string in_full = painter->in_full(game->id(), state->position(), move);
      ASSERT_NE(in_full, "") << move << " from " << state->position();
      state->play(move);
      for (const std::string& text : {move, in_full}) {
        ASSERT_EQ(refusal_of({std::string(game->id()), state->position(), text}), "drawn")
            << state->position();
      }
    }
  }
}

TEST(Scenes, TheSideThatMovesFirstIsAtTheBottom) {
  // Black moves first in English draughts, and has square 1 in the double corner on the right.
  EXPECT_THAT(places_of({"english", "B:WK32:B1"}, "black-man"), ElementsAre(Point{600, 700}));
  EXPECT_THAT(places_of({"english", "B:WK32:B1"}, "white-king"), ElementsAre(Point{100, 0}));
  EXPECT_THAT(places_of({"english", "B:WK32:B1", "", second}, "black-man"),
              ElementsAre(Point{100, 0}));
  EXPECT_THAT(places_of({"international", "W:W46:B5"}, "white-man"), ElementsAre(Point{0, 900}));
  EXPECT_THAT(places_of({"chess"}, "white-queen"), ElementsAre(Point{300, 700}));
  EXPECT_THAT(places_of({"chess", "", "", second}, "white-queen"), ElementsAre(Point{400, 0}));
}

TEST(Scenes, AStartHasAllItsPieces) {
  for (const auto& [game, men] : std::map<std::string, std::size_t>{
           {"english", 12}, {"turkish", 16}, {"international", 20}, {"canadian", 30}}) {
    EXPECT_THAT(places_of({game}, "white-man"), SizeIs(men));
    EXPECT_THAT(places_of({game}, "black-man"), SizeIs(men));
  }
  EXPECT_THAT(places_of({"chess"}, "black-pawn"), SizeIs(8));
  EXPECT_THAT(places_of({"chinese"}, "red-peg"), SizeIs(10));
}

TEST(Scenes, AnItalianBoardHasItsDarkCornerOnTheRight) {
  EXPECT_THAT(starts_in({"italian"}, "board"), testing::Contains(Point{700, 700}));
  EXPECT_THAT(starts_in({"russian"}, "board"), testing::Contains(Point{0, 700}));
  EXPECT_THAT(starts_in({"russian"}, "board"), testing::Not(testing::Contains(Point{700, 700})));
}

TEST(Scenes, ACaptureShowsEverySquareThatItLandedOn) {
  const Subject subject = *after("russian", "W:Wa1:Bb2,d4,h8", {"a1xe5"});
  EXPECT_EQ(subject.move, "a1xc3xe5");
  EXPECT_THAT(starts_in(subject, "last-move"),
              ElementsAre(Point{0, 700}, Point{200, 500}, Point{400, 300}));
  EXPECT_THAT(places_of(subject, "trail"), SizeIs(1));
  EXPECT_THAT(places_of(*after("russian", "", {"c3-d4"}), "trail"), IsEmpty());
}

TEST(Scenes, AChessMoveShowsWhereItCameFromIfThatIsKnown) {
  Subject subject = *after("chess", "", {"Nf3"});
  EXPECT_THAT(starts_in(subject, "last-move"), ElementsAre(Point{600, 700}, Point{500, 500}));
  subject.move = "Nf3";
  EXPECT_THAT(starts_in(subject, "last-move"), ElementsAre(Point{500, 500}));
  subject.move = "--";
  EXPECT_THAT(starts_in(subject, "last-move"), IsEmpty());
}

TEST(Scenes, APromotionCanBeGivenByItsSquaresAlone) {
  EXPECT_THAT(starts_in({"chess", "Q3k3/8/8/8/8/8/8/4K3 b", "b7xa8"}, "last-move"),
              ElementsAre(Point{100, 100}, Point{0, 0}));
}

TEST(Scenes, CastlingShowsTheKingsWayOrElseTheRooks) {
  const auto marked = [](const char* game, const char* fen) {
    return starts_in(*after(game, fen, {"O-O"}), "last-move");
  };
  EXPECT_THAT(marked("chess", "4k3/8/8/8/8/8/8/4K2R w K"),
              ElementsAre(Point{400, 700}, Point{600, 700}));
  EXPECT_THAT(marked("chess960", "4k3/8/8/8/8/8/8/5KR1 w G"),
              ElementsAre(Point{500, 700}, Point{600, 700}));
  EXPECT_THAT(marked("chess960", "4k3/8/8/8/8/8/8/6KR w H"),
              ElementsAre(Point{700, 700}, Point{500, 700}));
}

TEST(Scenes, AKingInCheckIsMarked) {
  EXPECT_THAT(places_of(*after("chess", "", {"f3", "e5", "g4", "Qh4"}), "check"),
              ElementsAre(Point{400, 700}));
  EXPECT_THAT(places_of({"chess"}, "check"), IsEmpty());
}

TEST(Scenes, AChessDiagramNeedsNoKings) {
  EXPECT_THAT(places_of({"chess", "8/8/8/3N4/8/8/8/8"}, "white-knight"),
              ElementsAre(Point{300, 300}));
}

TEST(Scenes, TicTacToeShowsItsLine) {
  const Subject subject = *after("tictactoe", "", {"a1", "a2", "b2", "a3", "c3"});
  EXPECT_THAT(places_of(subject, "nought"), UnorderedElementsAre(Point{0, 0}, Point{0, 100}));
  EXPECT_THAT(places_of(subject, "line"),
              UnorderedElementsAre(Point{0, 200}, Point{100, 100}, Point{200, 0}));
}

TEST(Scenes, TheStarIsTurnedToEitherPlayer) {
  // A tip is eight rows of 86.6 units from the middle.
  const Point near_tip{775, 775 + 693};
  EXPECT_THAT(places_of({"chinese"}, "red-peg"), testing::Contains(near_tip));
  EXPECT_THAT(places_of({"chinese", "", "", second}, "blue-peg"), testing::Contains(near_tip));
}

TEST(Scenes, AMoveThatCannotHaveBeenTheLastIsRefused) {
  EXPECT_THAT(refusal_of({"english", "", "22-18"}), HasSubstr("White has no piece on 18."));
  EXPECT_THAT(refusal_of({"english", "", "25-22"}), HasSubstr("25 is not empty."));
  EXPECT_THAT(refusal_of({"english", "", "11-99"}), HasSubstr("is not a square"));
  EXPECT_THAT(refusal_of({"chess", "", "e4"}), HasSubstr("Black has no pawn on e4."));
  EXPECT_THAT(refusal_of({"chess", "", "e7e8"}), HasSubstr("e7 is not empty."));
  EXPECT_THAT(refusal_of({"chess", "", "O-O"}), HasSubstr("Black has not castled"));
  EXPECT_THAT(refusal_of({"chess", "", "<b>"}), HasSubstr("write it as g1f3"));
  EXPECT_THAT(refusal_of({"tictactoe", "x../.../...", "b2"}), HasSubstr("no square with an X."));
  EXPECT_THAT(refusal_of({"chinese", "", "116-105"}), HasSubstr("there is a peg on 116."));
}

TEST(Scenes, ALineIsFollowedPastADrawButNotForEver) {
  std::vector<std::string> moves;
  while (moves.size() < 1000) moves.insert(moves.end(), {"Nf3", "Nf6", "Ng1", "Ng8"});
  EXPECT_EQ(after("chess", "", moves).value().move, "f6g8");
  moves.emplace_back("e4");
  EXPECT_FALSE(after("chess", "", moves));
}

TEST(Scenes, TextThatIsNoPositionIsRefused) {
  for (const char* game : {"english", "chess", "chess960", "chinese", "tictactoe"}) {
    EXPECT_THAT(refusal_of({game, "nonsense"}), testing::StartsWith("bad_position: "));
    EXPECT_FALSE(after(game, "nonsense", {}));
    EXPECT_FALSE(after(game, "", {"nonsense"}));
  }
}

}  // namespace
}  // namespace crownhead::picture
