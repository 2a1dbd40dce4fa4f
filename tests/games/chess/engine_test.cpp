// What is said to an engine and made of its replies, with no engine.
#include <gmock/gmock.h>

#include "games/chess/engine/level.hpp"
#include "games/chess/review/reviewer.hpp"
#include "games/chess/rules/notation.hpp"
#include "tests/games/chess/support.hpp"

namespace crownhead::chess {
namespace {

using review::Grade;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;

Report heard(std::initializer_list<const char*> lines) {
  Listener listener(start_position());
  for (const char* line : lines) must(listener.hear(line));
  return listener.report();
}

std::vector<std::string> best_line_of(const Report& report) {
  return san_of_line(start_position(), report.lines.front().moves);
}

TEST(Uci, TheEngineIsToldTheMovesThatCanRepeatAndNeverANullMove) {
  const History history = history_from("r3k3/8/8/8/8/8/P7/4K2R w Kq", "a3 -- O-O O-O-O");
  EXPECT_THAT(commands_for({.variant = Variant::standard, .history = history, .nodes = 5}),
              AllOf(Contains("position fen r3k3/8/8/8/8/P7/8/4K2R w Kq - 1 2 moves e1g1 e8c8"),
                    Contains("go nodes 5")));
  EXPECT_THAT(commands_for({Variant::chess960, history}),
              AllOf(Contains(testing::EndsWith("e1h1 e8a8")),
                    Contains("setoption name UCI_Chess960 value true")));
}

TEST(Uci, ChatterAndBoundsAreNotTakenForLines) {
  const Report report = heard({
      "info depth 7 seldepth 9 multipv 1 score cp +31 nodes 900 pv e2e4 e7e5 e1e5 d2d4\r",
      "info string score cp 999 pv a2a3",
      "info\tdepth 8  score cp 70 lowerbound nodes 1200 pv e2e4",
      "info depth 8 currmove d2d4 currmovenumber 2",
      "bestmove e2e4 ponder e7e5",
  });
  EXPECT_THAT(best_line_of(report), ElementsAre("e4", "e5"));
  EXPECT_EQ(std::tuple(report.lines[0].score, report.depth, report.nodes),
            std::tuple(31, 7, 1200));
}

TEST(Uci, LinesToCompareComeFromTheLastDepthThatHasThemAll) {
  const History start(start_position());
  Listener listener(
      Search{.variant = Variant::standard, .history = start, .lines = 2, .compares_lines = true});
  for (const char* line : {
           "info depth 7 multipv 1 score cp 30 pv e2e4 e7e5",
           "info depth 7 multipv 2 score cp 20 pv d2d4 d7d5",
           "info depth 8 multipv 1 score cp 45 pv d2d4 g8f6",
           "info depth 8 multipv 2 score cp 10 upperbound pv e2e4",
           "info depth 8 multipv 1 score cp 45 pv d2d4 g8f6",
           "info depth 7 multipv 2 score cp 30 pv e2e4 e7e5",
           "bestmove d2d4",
       }) {
    must(listener.hear(line));
  }
  const Report& report = listener.report();
  EXPECT_THAT(best_line_of(report), ElementsAre("e4", "e5"));
  ASSERT_EQ(report.lines.size(), 2);
  EXPECT_EQ(std::tuple(report.lines[0].score, report.lines[1].score, report.depth),
            std::tuple(30, 20, 7));
}

TEST(Uci, TheMoveThatItGivesOutranksItsLastWholeLine) {
  const Report report = heard({"info depth 7 score cp 31 pv e2e4",
                               "info depth 8 score cp 45 lowerbound pv d2d4", "bestmove d2d4"});
  EXPECT_THAT(best_line_of(report), ElementsAre("d4"));
  EXPECT_EQ(report.lines[0].score, 45);
  EXPECT_THAT(best_line_of(heard({"bestmove g1f3"})), ElementsAre("Nf3"));
  EXPECT_EQ(Listener(start_position()).hear("bestmove e2e5").error().code, "protocol");
}

TEST(Uci, AMateIsCountedInPlies) {
  EXPECT_EQ(heard({"info score mate 2 pv e2e4"}).lines[0].score, engine::win_in(3));
  EXPECT_EQ(heard({"info score mate -2 pv e2e4"}).lines[0].score, engine::loss_in(4));
}

TEST(ChessLevels, TheLowestOftenGivesAQueenAwayAndTheHighestNever) {
  const Report report =
      heard({"info multipv 1 score cp 0 pv e2e4", "info multipv 2 score cp -900 pv d2d4"});
  const auto blunders_of = [&](const Level& level) {
    int blunders = 0;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
      const Candidate& choice = choice_at(level, report, start_position(), seed);
      EXPECT_EQ(&choice, &choice_at(level, report, start_position(), seed));
      blunders += choice.score < 0 ? 1 : 0;
    }
    return blunders;
  };
  EXPECT_GT(blunders_of(levels.front()), 250);
  EXPECT_EQ(blunders_of(levels.back()), 0);
}

// It sees a mate in one, and otherwise gives its first legal move and this score for White.
Engine shallow_engine(engine::Score for_white) {
  return [for_white](const Search& search) {
    const Position& position = search.history.position();
    const MoveList legal = legal_moves(position);
    for (const Move& move : legal) {
      if (san_of(position, move).ends_with('#')) return Report{{{engine::win_in(1), {move}}}};
    }
    return Report{{{position.turn == Side::white ? for_white : -for_white, {legal[0]}}}};
  };
}

std::vector<review::Finding> reviewed(std::string_view fen, std::string_view moves,
                                      const Engine& engine) {
  Reviewer reviewer(must(read_line(Variant::standard, fen, moves)), 1000);
  while (reviewer.plies_left() > 0) reviewer.step(engine);
  return {reviewer.findings().begin(), reviewer.findings().end()};
}

TEST(ChessReview, AShortMateIsAMistakeToMissOrAllowHoweverTheGameStands) {
  const auto findings = reviewed("7k/5ppp/8/8/8/8/8/R3K3 b", "Kg8 Ra7", shallow_engine(900));
  EXPECT_EQ(findings[1].grade, Grade::mistake);
  EXPECT_EQ(findings[1].cause.missed_mate, 1);
  EXPECT_THAT(findings[1].best, ElementsAre("Ra8#"));
  EXPECT_EQ(tally_of(Side::white, findings).mistakes, 1);

  const auto mated = reviewed("", "f3 e5 g4 Qh4#", shallow_engine(0));
  EXPECT_EQ(mated[2].grade, Grade::blunder);
  EXPECT_EQ(mated[2].cause.allowed_mate, 1);
  EXPECT_EQ(mated[3].grade, Grade::best);
}

TEST(ChessReview, AStepWithNoAnswerCanBeTakenAgain) {
  int questions = 0;
  const Engine hesitant = [&](const Search& search) {
    return ++questions % 5 == 1 ? std::nullopt : shallow_engine(0)(search);
  };
  const auto grades_by = [](const Engine& engine) {
    std::vector<Grade> grades;
    for (const auto& finding : reviewed("", "f3 e5 g4 Qh4#", engine))
      grades.push_back(finding.grade);
    return grades;
  };
  EXPECT_EQ(grades_by(hesitant), grades_by(shallow_engine(0)));
}

TEST(ChessReview, BlamesADrawThatEndsTheGameButNotOneThatNobodyClaimed) {
  constexpr auto fen = "4k3/8/8/8/8/8/8/R3K3 b";
  const std::string twice = "Kd8 Ra2 Ke8 Ra1 Kd8 Ra2 Ke8 Ra1";
  EXPECT_EQ(reviewed(fen, twice, shallow_engine(500)).back().grade, Grade::blunder);
  EXPECT_EQ(reviewed(fen, twice + " Kd7 Ra3", shallow_engine(500))[7].after.score, 500);
}

}  // namespace
}  // namespace crownhead::chess
