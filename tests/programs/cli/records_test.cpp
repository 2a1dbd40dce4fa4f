#include <gmock/gmock.h>

#include "tests/programs/cli/shell.hpp"

namespace crownhead::cli {
namespace {

using boost::json::parse;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string good_game = R"([Black "Ada"]
[White "Bo"]
[Result "1-0"]
1. 11-15 22-18 2. 15x22 1-0
)";

const std::string bad_game = R"([Black "Bo"]
[White "Cy"]
1. 11-15 22-18
2. 9-13 *
)";

TEST(PdnCheck, CountsTheGamesOfAFile) {
  const Shell shell;
  shell.save("club night (é).PDN", good_game + good_game);
  const Answer answer = shell.crownhead("pdn check 'club night (é).PDN' --variant American");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.out, "2 games, 2 legal, 6 plies\n");
  EXPECT_EQ(answer.err, "");
}

TEST(PdnCheck, NamesTheGameLineMoveAndCauseOfAFault) {
  const Answer answer = Shell().crownhead("pdn check - --variant english", good_game + bad_game);
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer.out, "2 games, 1 legal, 3 plies\n");
  EXPECT_THAT(answer.err, AllOf(HasSubstr("game 2, line 8: Black's move 2, \"9-13\""),
                                testing::ContainsRegex("[Cc]aptur")));
}

TEST(PdnCheck, GivesOneJsonValueWithEveryError) {
  const Answer answer =
      Shell().crownhead("pdn check - --variant english --json", bad_game + good_game + bad_game);
  EXPECT_EQ(answer.status, 1);
  auto report = answer.json();
  for (auto& error : report.at("errors").as_array()) {
    EXPECT_THAT(error.at("message").as_string().c_str(), HasSubstr("9-13"));
    error.as_object().erase("message");
  }
  EXPECT_EQ(report, parse(R"({"games": 3, "legal": 1, "plies": 3,
                              "errors": [{"game": 1, "line": 4}, {"game": 3, "line": 12}]})"));
}

TEST(PdnCheck, AWarningIsNoFault) {
  const Answer answer =
      Shell().crownhead("pdn check - --variant english --json", R"([FEN "W:W2,20:B9"] *)");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.json(), parse(R"({"games": 1, "legal": 1, "plies": 0, "errors": []})"));
  EXPECT_THAT(answer.err, HasSubstr("game 1, line 1: warning: White's man on 2"));
}

TEST(PdnCheck, NamesTheOptionThatSettlesTheVariant) {
  const Answer answer = Shell().crownhead("pdn check -", good_game);
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.err, AllOf(HasSubstr("english"), HasSubstr("pool"), HasSubstr("--variant")));
}

TEST(PdnCheck, SaysThatAnEmptyFileHasNoGames) {
  const Answer answer = Shell().crownhead("pdn check - --json", "");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.json(), parse(R"({"games": 0, "legal": 0, "plies": 0, "errors": []})"));
  EXPECT_THAT(answer.err, HasSubstr("no games"));
}

TEST(PdnCheck, RefusesAFileThatIsNotPdn) {
  const Answer answer = Shell().crownhead("pdn check - --json", "Dear all,\nsee you on Monday.\n");
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer.json().at("errors").as_array().size(), 1U);
  EXPECT_THAT(answer.err, HasSubstr("not PDN"));
}

TEST(RecordCommands, ExplainWrongUsage) {
  for (const std::string command : {"pdn check", "rate"}) {
    for (const auto& [arguments, cause] : {std::pair{"", "FILE"},
                                           {" lost.pdn --json", "lost.pdn: No such file"},
                                           {" . --json", "folder"},
                                           {" - --variant shogi --json", "international"}}) {
      const Answer answer = Shell().crownhead(command + arguments);
      EXPECT_EQ(answer.status, 2) << command << arguments;
      EXPECT_EQ(answer.out, "");
      EXPECT_THAT(answer.err, HasSubstr(cause));
    }
  }
}

TEST(RecordCommands, SayWhichEncodingTheyTookAndTakeAnotherWhenTold) {
  const Shell shell;
  shell.save("club.pdn",
             "[White \"\xc8\xe2\xe0\xed\xee\xe2\"] [Black \"Bo\"] [GameType \"20\"] 32-28 2-0");
  for (const std::string command : {"rate", "review --nodes 1000"}) {
    const Answer guessed = shell.crownhead(command + " club.pdn");
    EXPECT_THAT(guessed.out, HasSubstr("Иванов"));
    EXPECT_THAT(guessed.err,
                AllOf(HasSubstr("club.pdn: read as WINDOWS-1251"), HasSubstr("--encoding")));
    const Answer told = shell.crownhead(command + " club.pdn --encoding windows-1252");
    EXPECT_THAT(told.out, HasSubstr("Èâàíîâ"));
    EXPECT_EQ(told.err, "");
  }
  for (const std::string command :
       {"pdn check", "duel international depth=1 depth=1 --games 2 --openings"}) {
    EXPECT_THAT(shell.crownhead(command + " club.pdn").err, HasSubstr("read as WINDOWS-1251"));
    EXPECT_THAT(shell.crownhead(command + " club.pdn --encoding utf-8").err,
                HasSubstr("warning: 6 bytes are not UTF-8"));
    const Answer unknown = shell.crownhead(command + " club.pdn --encoding runes");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("no encoding \"runes\""));
  }
}

TEST(Rate, GivesEachPlayersBoardsAsJson) {
  const Answer answer = Shell().crownhead("rate - --variant english --json", good_game + bad_game);
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.err, "1 game rated; skipped 1 unfinished\n");
  const auto players = answer.json();
  EXPECT_EQ(players.as_object().size(), 2U);
  for (const char* board : {"english", "overall"}) {
    EXPECT_NEAR(players.at("Ada").at(board).at("rating").to_number<double>(), 1662.3, 0.05);
    EXPECT_NEAR(players.at("Bo").at(board).at("rating").to_number<double>(), 1337.7, 0.05);
    EXPECT_NEAR(players.at("Bo").at(board).at("deviation").to_number<double>(), 290.3, 0.05);
    EXPECT_EQ(players.at("Bo").at(board).at("games"), 1);
  }
}

TEST(Rate, PrintsATableWithTheBestFirst) {
  const Answer answer = Shell().crownhead("rate - --variant russian", good_game);
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.out,
            "Russian draughts\n"
            "Rank  Rating   Deviation  Games  Player\n"
            "   1    1662?        290      1  Bo\n"
            "   2    1338?        290      1  Ada\n"
            "\n"
            "? provisional: fewer than 5 games\n"
            "1 game rated\n");
}

TEST(Rate, AddsAnOverallTableForSeveralVariants) {
  const Answer answer =
      Shell().crownhead("rate - --variant english", good_game + "[GameType \"20\"]" + good_game);
  EXPECT_THAT(answer.out, AllOf(HasSubstr("Overall\n"), HasSubstr("English draughts\n"),
                                HasSubstr("International draughts\n")));
}

TEST(Rate, KeepsANameAsText) {
  const std::string game = "[White \"\\\"Æ\\\\\x1b[2J\"] [Black \"Bo\"] [GameType \"20\"] 2-0";
  EXPECT_TRUE(Shell().crownhead("rate - --json", game).json().as_object().contains("\"Æ\\ [2J"));
  EXPECT_THAT(Shell().crownhead("rate -", game).out, Not(HasSubstr("\x1b")));
}

TEST(Rate, RatesTheRestWhenOneGameHasNoVariant) {
  const Answer answer =
      Shell().crownhead("rate - --json", good_game + "[GameType \"21\"]" + good_game);
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer.json().at("Ada").at("english").at("games"), 1);
  EXPECT_THAT(answer.err, AllOf(HasSubstr("game 1, line 1"), HasSubstr("--variant"),
                                HasSubstr("skipped 1 faulty")));
}

TEST(Rate, TakesSeveralFilesAndSettlesTheVariantOfEach) {
  const Shell shell;
  shell.save("site.pgn", R"([P1 "Ada"] [P2 "Cy"] [Variant "American/English"] 1. e3-d4 1-0)");
  const std::string players = R"([White "Ada"] [Black "Bo"])";
  const Answer answer =
      shell.crownhead("rate site.pgn - --json", players + " 1-0\n" + players + " 1. a3-a4 1-0\n");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer.err,
            "standard input: games that name no variant are read as turkish; --variant changes "
            "that\n3 games rated\n");
  const auto ada = answer.json().at("Ada");
  EXPECT_NEAR(ada.at("english").at("rating").to_number<double>(), 1662.3, 0.05);
  EXPECT_EQ(ada.at("turkish").at("games"), 2);
  EXPECT_EQ(ada.at("overall").at("games"), 3);
}

TEST(Review, RefusesAGameWithHouseRulesAndKeepsItsText) {
  const std::string game = "[GameType \"21\"]\n[HouseRules \"optional_capture\"]\n" + bad_game;
  const Answer answer = Shell().crownhead("review - --nodes 1000", game);
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.err, HasSubstr("house rules"));
  EXPECT_EQ(answer.out, game);
}

TEST(Review, WritesEveryGameInOrderAndKeepsWhatItCannotPlayOrRead) {
  const Shell shell;
  const std::string command = "review - --variant english --nodes 2000";
  const std::string file = good_game + bad_game + "[Black \"Di\"]\n1. 11-15 2x3y4 2. 8-11 *\n";
  const Answer answer = shell.crownhead(command, file);
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.err, AllOf(HasSubstr("game 2, line 8"), HasSubstr("2 faulty games")));
  EXPECT_THAT(answer.out, testing::ContainsRegex("Ada.*%eval.*Cy.*9-13.*Di.*y4 2. 8-11"));
  EXPECT_THAT(shell.crownhead("pdn check -", answer.out).out, HasSubstr("3 games, 3 legal"));
  EXPECT_EQ(shell.crownhead(command + " --threads 3", answer.out).out, answer.out);
}

TEST(Review, KeepsTheTextAroundGamesAndTheirMoveNumbers) {
  const std::string command = "review - --nodes 2000";
  const std::string game =
      "[GameType \"20\"]\n[FEN \"W:W31-50:B1-20\"]\n"
      "35. 32-28 {see move 35} 19-23 36. 28x19* 14x23 *\n\n";
  const std::string file =
      "% club archive\n" + game + "Notes between games\n" + game + "The end\n";
  const Answer answer = Shell().crownhead(command, file);
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out,
              AllOf(testing::StartsWith("% club archive\n[GameType \"20\"]\n"),
                    testing::ContainsRegex("35\\. 32-28.*see move 35.*36\\. 28x19 \\$7"),
                    HasSubstr("*\n\n% Notes between games\n[GameType"),
                    testing::EndsWith("*\n\n% The end\n")));
  EXPECT_EQ(Shell().crownhead(command, answer.out).out, answer.out);
  EXPECT_EQ(Shell().crownhead(command + " --json", file).json().at("tail"), "% The end\n");
}

TEST(Review, KeepsALongPrefaceAndSaysWhenOneIsTooLong) {
  const auto review = [](std::size_t lines) {
    std::string preface;
    while (lines-- > 0) preface += std::string(99, 'w') + '\n';
    return Shell().crownhead("review - --variant english --nodes 2000", preface + good_game);
  };
  const Answer whole = review(2000);
  EXPECT_EQ(whole.status, 0);
  EXPECT_EQ(std::ranges::count(whole.out.substr(0, whole.out.find('[')), '%'), 2000);
  const Answer cut = review(12'000);
  EXPECT_EQ(cut.status, 1);
  EXPECT_THAT(cut.err, HasSubstr("left out past the limit of 1 MiB"));
}

// Older exports have one point for a win in every variant.
TEST(Rate, ReadsOlderExportsToTheSameRatings) {
  const auto ratings = [](std::initializer_list<std::string> results) {
    std::string file;
    for (const std::string& result : results) {
      file += "[White \"Bo\"]\n[Black \"Ada\"]\n[Result \"" + result +
              "\"]\n[GameType \"20\"]\n\n1. 32-28 {[%clk 0:05:00]} 19-23 2. 28x19* *\n\n";
    }
    const Shell shell;
    const std::string table = shell.crownhead("rate -", file).out;
    EXPECT_EQ(shell.crownhead("rate -", shell.crownhead("review - --nodes 1000", file).out).out,
              table);
    return table;
  };
  EXPECT_THAT(ratings({"1-0"}), HasSubstr("1662?        290      1  Bo\n"));
  EXPECT_THAT(ratings({"0-1"}), HasSubstr("1662?        290      1  Ada\n"));
  EXPECT_EQ(ratings({"1-0", "1/2-1/2", "0-1"}), ratings({"2-0", "1-1", "0-2"}));
}

TEST(Review, GivesJsonWithTheTextOfAGameOfNoKnownVariant) {
  const std::string unknown = "[GameType \"77\"]\n1. 1-2 *\n";
  const Answer answer =
      Shell().crownhead("review - --variant english --nodes 2000 --json", good_game + unknown);
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer.json().at_pointer("/games/0/moves/2/grade"), "forced");
  EXPECT_EQ(answer.json().at_pointer("/games/1/pdn").as_string(), unknown);
  EXPECT_EQ(answer.json().at_pointer("/errors/0/game"), 2);
}

}  // namespace
}  // namespace crownhead::cli
