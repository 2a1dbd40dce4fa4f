// `analyse --moves` and `--lines`, for draughts and chess.
#include <set>

#include <gmock/gmock.h>

#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

boost::json::object analysed(const std::string& arguments) {
  auto answer = Shell().crownhead("analyse " + arguments + " --json").json().as_object();
  answer.erase("seconds");
  return answer;
}

TEST(AnalyseMoves, LeadToThePositionHoweverTheyAreTyped) {
  const auto plain = analysed("english --depth 3 --moves '11-15 23-19 8-11'");
  EXPECT_EQ(plain, analysed("english --depth 3 --fen W:W19,21,22,24-32:B1-7,9-12,15"));
  for (const std::string typed :
       {"1. 11-15 23-19 2. 8-11 *", "1.11–15,23–19;2.8–11", "1 11-15 23-19 2 8-11 1-0",
        "1115 2319 0811", "11-15! {Old Faithful} 23-19 (22-18 (24-20) 15x22)\n8 - 11"}) {
    EXPECT_EQ(analysed("english --depth 3 --moves '" + typed + "'"), plain) << typed;
  }
  for (const std::string typed : {"1. f3 e5 2. g4??", "f2f3 e7e5 g2g4", "1 f3 e5 2 g4"}) {
    EXPECT_EQ(analysed("chess --depth 3 --moves '" + typed + "'").at("move"), "Qh4#") << typed;
  }
}

TEST(AnalyseMoves, OneThatCannotBePlayedIsNamed) {
  for (const auto& [arguments, words] : {
           std::pair{"english --moves '11-15 22-18 9-13'", "Ply 3 of --moves, \"9-13\""},
           {"english --moves '11 15 23 19'", "Ply 1 of --moves, \"11\""},
           {"english --fen B:W18:B14 --moves '14x23 18-15'", "Ply 2 of --moves, \"18-15\""},
           {"chess --moves '1. e4 e5 2. Ke3'", "Ply 3 of --moves, \"Ke3\""},
           {"chess --moves 'e4 then e5'", "Ply 2 of --moves, \"then\""},
           {"chess --moves 'e4 (d4 d5'", "not closed"},
       }) {
    const Answer answer = Shell().crownhead(std::string("analyse ") + arguments);
    EXPECT_EQ(std::tie(answer.status, answer.out), std::tuple(1, "")) << arguments;
    EXPECT_THAT(answer.err, testing::HasSubstr(words));
  }
}

TEST(AnalyseMoves, AThirdOccurrenceEndsTheGame) {
  for (const std::string game :
       {"english --fen W:WK32,K31:BK1 --moves '32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1'",
        "chess --moves 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'"}) {
    EXPECT_EQ(analysed(game), boost::json::parse(R"({"move": null, "score": 0, "line": [],
        "outcome": "draw", "depth": 0, "nodes": 0, "lines": []})"));
  }
}

TEST(AnalyseMoves, TheLoserSavesTheGameByAThirdOccurrenceButNotByASecond) {
  const auto expect_saved = [](const std::string& game, const std::string& round,
                               const std::string& nearly, const char* back) {
    EXPECT_LT(analysed(game + " --moves '" + nearly + "'").at("score").as_int64(), -100) << game;
    const auto saved = analysed(game + " --moves '" + round + ' ' + nearly + "'");
    EXPECT_EQ(saved.at("move"), back);
    EXPECT_EQ(saved.at("score"), 0);
  };
  expect_saved("english --depth 4 --no-endgames --fen W:WK32,K31,K30,K29:BK1",
               "32-28 1-5 28-32 5-1", "32-28 1-5 28-32", "5-1");
  expect_saved("chess --depth 2 --fen '6k1/8/8/8/8/8/8/RR4K1 w'", "Kh1 Kh8 Kg1 Kg8", "Kh1 Kh8 Kg1",
               "Kg8");
}

TEST(AnalyseLines, AreDistinctWithTheBestFirstAndOneUnlessAsked) {
  for (const std::string game : {"international --threads 2", "chess"}) {
    EXPECT_EQ(analysed(game + " --depth 4").at("lines").as_array().size(), 1);
    const auto answer = analysed(game + " --time-ms 150 --lines 3");
    EXPECT_EQ(answer.at("lines").at(0).at("line"), answer.at("line"));
    std::set<std::string> moves;
    std::vector<std::int64_t> scores;
    for (const auto& line : answer.at("lines").as_array()) {
      moves.emplace(line.at("move").as_string());
      scores.push_back(line.at("score").as_int64());
    }
    EXPECT_EQ(moves.size(), 3) << game;
    EXPECT_TRUE(std::ranges::is_sorted(scores, std::greater())) << game;
  }
}

TEST(AnalyseLines, AreNoMoreThanTheLegalMoves) {
  EXPECT_EQ(analysed("english --depth 2 --lines 50").at("lines").as_array().size(), 7);
  EXPECT_EQ(analysed("chess --depth 2 --lines 50").at("lines").as_array().size(), 20);
  EXPECT_EQ(Shell().crownhead("analyse english --lines 0").status, 2);
}

TEST(AnalyseLines, EachHasARowAndAVerdictInText) {
  EXPECT_THAT(Shell().crownhead("analyse english --fen W:W22:B14 --lines 2").out,
              testing::ContainsRegex("\n +loss in 2 +22-1[78] 14x2[13]\n"
                                     "White plays 22-1[78] \\(loss in 2\\).\n"
                                     "Next best: 22-1[78] \\(loss in 2\\).\n"));
}

}  // namespace
}  // namespace crownhead::cli
