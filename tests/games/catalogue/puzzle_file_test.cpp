#include <gmock/gmock.h>

#include "games/catalogue/catalogue.hpp"
#include "games/game/puzzle.hpp"

namespace crownhead::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Puzzle two_for_one{.game = "english",
                         .fen = "B:W21,23,24,29:B6,10,15,16",
                         .solution = {"15-19", "24x15", "10x26"},
                         .rating = 700,
                         .themes = {"shot", "ending"}};
const std::string two_for_one_line =
    "english\tB:W21,23,24,29:B6,10,15,16\t15-19 24x15 10x26\t700\tshot ending";

std::vector<Puzzle> puzzles_in(const std::string& text) {
  auto puzzles = read_puzzles(text);
  if (!puzzles) throw std::runtime_error(puzzles.error().message);
  return *std::move(puzzles);
}

template <typename Value>
std::string complaint_in(const Result<Value>& result) {
  return result ? "none" : std::string(result.error().code) + ": " + result.error().message;
}

Result<Puzzle> played_out(const Puzzle& puzzle) {
  return checked(puzzle, **find(catalogue::games(), puzzle.game));
}

TEST(PuzzleFile, HasAPuzzleOnEachLine) {
  EXPECT_EQ(line_of(two_for_one), two_for_one_line + "\n");
  EXPECT_THAT(puzzles_in(two_for_one_line + "\n" + two_for_one_line),
              ElementsAre(two_for_one, two_for_one));
}

TEST(PuzzleFile, IsReadAsEditorsAndSpreadsheetsSaveIt) {
  const std::string& line = two_for_one_line;
  for (const std::string& text : std::vector<std::string>{
           "\xef\xbb\xbf" + line + "\r\n\r\n", "# From the club\r" + line + "\r",
           "Game\tFEN\tSolution\tRating\tThemes\n" + line + "\t\t\n\t\t\t\t\n",
           "english\t\"B:W21,23,24,29:B6,10,15,16\"\t15-19  24x15 10x26 \t 700\t\"Shot, "
           "ending\""}) {
    EXPECT_THAT(puzzles_in(text), ElementsAre(two_for_one)) << text;
  }
  EXPECT_THAT(puzzles_in("chess\tfen\tRa8#\t600").at(0).themes, ElementsAre());
}

TEST(PuzzleFile, NamesTheLineAndItsFault) {
  const auto complaint_about = [](const std::string& line) {
    return complaint_in(read_puzzles("# one\r\n" + two_for_one_line + "\r\n" + line));
  };
  EXPECT_THAT(complaint_about("english fen 1-5 700"),
              HasSubstr("bad_puzzle: Line 3: A puzzle is"));
  EXPECT_THAT(complaint_about("english\tfen\t1-5\t700\tshot\tmore"), HasSubstr("with tabs"));
  EXPECT_THAT(complaint_about("english\tfen\t1-5 9-6\t700"), HasSubstr("begin and end"));
  EXPECT_THAT(complaint_about("english\tfen\t\t700"), HasSubstr("begin and end"));
  EXPECT_THAT(complaint_about("english\tfen\t1-5\thard"), HasSubstr("rating \"hard\""));
  EXPECT_THAT(complaint_about("english\tfen\t1-5\t4001"), HasSubstr("100 to 4000"));
  EXPECT_THAT(complaint_about("english\tfen\t1-5\t700\tfork"), HasSubstr("no theme \"fork\""));
}

// Worked out apart from this code, by FNV-1a and SplitMix64.
TEST(Puzzle, KeepsItsIdWhateverElseChanges) {
  EXPECT_EQ(id_of(two_for_one), "jteco86wxg");
  EXPECT_EQ(id_of({.game = "english", .fen = two_for_one.fen}), "jteco86wxg");
  EXPECT_NE(id_of({.game = "pool", .fen = two_for_one.fen}), "jteco86wxg");
}

TEST(Puzzle, GetsTheSpellingOfItsGame) {
  Puzzle typed = two_for_one;
  typed.game = "American";
  typed.fen = "B:B16,15,10,6:W29,24,23,21";
  typed.solution = {"15-19", "24-15", "10x19x26"};
  EXPECT_EQ(*played_out(typed), two_for_one);
}

TEST(Puzzle, IsRefusedIfItCannotBePlayedOrDoesNotWin) {
  const auto complaint_about = [](std::string fen, std::vector<std::string> moves) {
    return complaint_in(played_out({"chess", std::move(fen), std::move(moves)}));
  };
  const std::string queen = "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1";
  EXPECT_EQ(complaint_about(queen, {"Qc8"}), "none");
  EXPECT_THAT(complaint_about(queen, {"Qc7"}), HasSubstr("has not won"));
  EXPECT_THAT(complaint_about(queen, {"Qd3"}), HasSubstr("\"Qd3\" can't be played"));
  EXPECT_THAT(complaint_about(queen, {"Qc8", "Kb8", "Qb8"}), HasSubstr("over before \"Kb8\""));
  EXPECT_THAT(complaint_about("no board", {"e4"}), HasSubstr("bad_puzzle"));
  EXPECT_THAT(complaint_in(played_out({"whot", "?", {"market"}})), HasSubstr("has no puzzles"));
}

}  // namespace
}  // namespace crownhead::game
