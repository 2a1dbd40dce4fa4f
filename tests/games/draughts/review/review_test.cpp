#include <gmock/gmock.h>

#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/study_writer.hpp"
#include "games/draughts/review/explanation.hpp"
#include "games/draughts/review/reviewer.hpp"
#include "games/records/reader.hpp"
#include "games/review/annotation.hpp"
#include "tests/games/draughts/engine/support.hpp"

namespace crownhead::engine {
namespace {

using namespace draughts;
using review::Finding;
using review::Grade;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::uint64_t nodes = 10'000;

// Black gives the man on 15, and takes two from 10.
constexpr auto two_for_one = "B:W21,23,24,29:B6,10,15,16";

std::vector<std::size_t> errors_in(const std::vector<Finding>& findings) {
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply < findings.size(); ++ply) {
    if (is_error(findings[ply].grade)) plies.push_back(ply);
  }
  return plies;
}

TEST(Review, FindsTheMoveThatAllowsTheHaarlemShot) {
  const Line game =
      line_from(international, "", "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26");
  const auto findings = review_game(game, nodes);
  EXPECT_EQ(findings[2].grade, Grade::blunder);
  EXPECT_EQ(findings[3].grade, Grade::best);
  EXPECT_EQ(findings[6].grade, Grade::forced);
  const auto shot = findings[2].cause.allowed;
  ASSERT_TRUE(shot);
  EXPECT_EQ(findings[2].answer.front(), "23-29");
  EXPECT_GT(shot->taken, shot->given);
}

TEST(Review, ShowsAShotThatWasMissed) {
  const Line game = line_from(english, two_for_one, "6-9");
  const auto findings = review_game(game, nodes);
  EXPECT_TRUE(is_error(findings[0].grade));
  const review::Cause& why = findings[0].cause;
  ASSERT_TRUE(why.missed);
  EXPECT_THAT(findings[0].best, ElementsAre("15-19", "24x15", "10x26"));
  EXPECT_EQ(why.missed->given, 1);
  EXPECT_EQ(why.missed->taken, 2);
}

TEST(Review, CallsNeitherAnExchangeNorAGiftAShot) {
  const Line exchange = line_from(english, "", "11-15 22-18 15x22 25x18 8-11");
  EXPECT_FALSE(shot_in(english, first_plies(exchange, 1).position(), exchange.moves().subspan(1)));

  const Line gift = line_from(english, "W:W21,23,25,29,30:B1,2,3,12,16", "23-19");
  const review::Cause why = review_game(gift, nodes)[0].cause;
  EXPECT_FALSE(why.allowed);
  EXPECT_EQ(why.dropped, 1);
}

TEST(Review, BlamesOnlyTheRepetitionThatDraws) {
  constexpr auto fen = "W:WK14,K15,K19,K32:BK1";
  const std::string round = "19-23 1-5 23-19 5-1 ";
  EXPECT_THAT(errors_in(review_game(line_from(english, fen, round), nodes)), ElementsAre());
  EXPECT_THAT(errors_in(review_game(line_from(english, fen, round + round), nodes)),
              ElementsAre(6));
}

TEST(Review, JudgesARecordThatPlaysOnPastADraw) {
  const std::string round = "19-23 1-5 23-19 5-1 ";
  const Line game = line_from(english, "W:WK14,K15,K19,K32:BK1", round + round + "19-23 1-5");
  EXPECT_GT(review_game(game, nodes)[8].after.score, 100);
}

TEST(Review, KnowsThatAntidraughtsIsWonByLosingEverything) {
  const Line missed = line_from(antidraughts, "W:W33:B22", "33-29");
  const auto findings = review_game(missed, nodes);
  EXPECT_EQ(findings[0].grade, Grade::blunder);
  EXPECT_TRUE(findings[0].cause.missed.value().wins);
  EXPECT_THAT(errors_in(review_game(line_from(antidraughts, "W:W33:B22", "33-28 22x33"), nodes)),
              ElementsAre());
}

TEST(Review, JudgesASecondTry) {
  const Line line = line_from(english, two_for_one);
  const auto grade_of = [&](std::string_view text) {
    const auto move = [&](auto name) { return must(read_move(english, line.position(), name)); };
    return Reviewer(line, nodes).try_move(move(text), move("15-19")).grade;
  };
  EXPECT_EQ(grade_of("15-19"), Grade::best);
  EXPECT_EQ(grade_of("15-18"), Grade::blunder);
}

class EveryVariant : public testing::TestWithParam<const Variant*> {};

TEST_P(EveryVariant, HasErrorsInRandomPlayButNoneThatIsForcedOrTheBest) {
  Random random(3);
  const Line whole = random_game(*GetParam(), random);
  const Line game = first_plies(whole, std::min<std::size_t>(whole.moves().size(), 24));
  const auto findings = review_game(game, 1500);
  const auto errors = errors_in(findings);
  EXPECT_FALSE(errors.empty());
  for (const std::size_t ply : errors) {
    EXPECT_GT(legal_moves(game.variant(), first_plies(game, ply).position()).size(), 1U);
    EXPECT_NE(findings[ply].best.front(),
              first_plies(game, ply).texts_of(game.moves().subspan(ply, 1)).front());
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryVariant, testing::ValuesIn(variants), id_of);

std::string reviewed(const std::string& text) {
  records::Reader reader(pdn::grammar, text);
  const records::Record& record = *reader.next();
  pdn::Checker checker;
  const pdn::Replay& replay = checker.check(record);
  EXPECT_FALSE(replay.fault);
  EXPECT_TRUE(replay.warnings.empty());
  const records::Study study = checker.study_of(record);
  const auto [fen, moves] = review::main_line_of(study);
  const auto findings = review_game(line_from(english, fen, moves), nodes);
  std::string written = must(pdn::write_study(annotated(study, findings, "Crownhead")));
  std::ranges::replace(written, '\n', ' ');
  return written;
}

const std::string missed_shot =
    std::string("[GameType \"21\"] [FEN \"") + two_for_one + "\"] [Event \"Club night\"] 1. 6-9";

TEST(Annotation, AddsMarksWordsLinesAndFigures) {
  EXPECT_THAT(
      reviewed(missed_shot),
      AllOf(HasSubstr("[Event \"Club night\"]"), HasSubstr("[BlackAccuracy \""), HasSubstr("6-9?"),
            HasSubstr("[%eval "), HasSubstr("misses a shot that gives 1 piece for 2"),
            testing::ContainsRegex(R"(\(1\. 15-19 \{[^}]*\} 1\.\.\. 24x15 2\. 10x26\))")));
}

TEST(Annotation, KeepsTheAuthorsNotesAndDoesNotPileUp) {
  const std::string once =
      reviewed(missed_shot + "!? {[%eval 1.23] [%clk 0:01:00] Bold.} (1. 10-14 {Tame.}) 24-20 *");
  EXPECT_THAT(once, AllOf(HasSubstr("6-9!? {[%eval 1.23] [%clk 0:01:00]"),
                          HasSubstr("Bold. [Review: "), HasSubstr("(1. 10-14 {Tame.})")));
  EXPECT_EQ(reviewed(once), once);
}

TEST(Annotation, LeavesWordsLikeItsOwnInAGameThatItNeverReviewed) {
  EXPECT_THAT(reviewed(missed_shot + " {[Review: see the club's book]}"),
              HasSubstr("[Review: see the club's book]"));
}

TEST(Annotation, DropsAnOldVerdictButNotALineThatWasWorkedOn) {
  const std::string old = R"([GameType "21"] [ReviewEngine "Crownhead"]
    1. 11-15?? {[%eval 9.87] [%review ??] Mine. [Review: blunder.] Mine too.}
    (1. 9-13 {[%review line 2]} 22-18) (1. 12-16 {[%review line 1]} 22-18) *)";
  EXPECT_THAT(reviewed(old), AllOf(HasSubstr("1. 11-15 {"), HasSubstr(" Mine. Mine too.}"),
                                   Not(HasSubstr("9.87")), Not(HasSubstr("9-13")),
                                   HasSubstr("(1. 12-16 22-18)")));
}

}  // namespace
}  // namespace crownhead::engine
