// The habits of real files, and of the people who type and save them.

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string opening = "11-15 22-18 15x22 25x18";

TEST(Moves, SeparatorsAndNumberingMeanLittle) {
  for (const char* text : {
           "1. 11-15 22-18 2. 15x22 25x18",
           "1.11x15 22:18 2.15-22 25X18",
           "01. 11- 15 22 - 18 02. 15 x 22 25x\n18",
           "1. 11–15 22—18 2. 15×22 25\u044518",
           "1 11-15, 22-18, 2 15x22, 25x18.",
           "1) 11-15 22-18\n2) 15x22 25x18",
           "1. 11-15 1... 22-18 2. 15x22 2. ... 25x18",
           "1.\u00a011--15\t1… 22-18 2 . 15x22 25x18",
           "1. 1115 2218 2. 1522 2518",
           "11-15 22-18 15x22 25x18",
           "1. f6-e5 c3d4 2. E5:C3 b2xd4",
           "1. f6-\u04355 \u04413-d4 2. e5xc3 b2xd4",
           "1. 11-15! 22-18?! 2. 15x22* $7 25x18(?) +-",
       }) {
    EXPECT_THAT(lines_in(text), ElementsAre(opening)) << text;
  }
}

TEST(Moves, SquaresMayBePadded) {
  EXPECT_THAT(
      lines_in("1. 32-28 17-22 2. 28x17 12x21 3. 37-32 07-12 4. 41-37  1- 7", &international),
      ElementsAre("32-28 17-22 28x17 12x21 37-32 7-12 41-37 1-7"));
}

TEST(Moves, ACaptureComesWithAllSomeOrNoneOfItsStops) {
  for (const std::string move : {"h6xf8xb4xe1", "h6:b4:e1", "h6:e1"}) {
    EXPECT_THAT(lines_in("[FEN \"W:Wh6:Bg7,c5,d2\"] 1. " + move, &russian),
                ElementsAre("h6xf8xb4xe1"));
  }
}

TEST(Moves, DashesStandForMovesThatNobodyWroteDown) {
  EXPECT_THAT(lines_in("[Round \"1\"] 1. 11-15 - 2. - - 1-0"), ElementsAre("11-15"));
}

TEST(Moves, WordsWithoutBracesAreACommentWithAWarning) {
  const Game game = game_in("[Round \"1\"]\n1. 11-15 22-18Black lost on time. 0-1");
  EXPECT_EQ(game.moves, "11-15 22-18");
  EXPECT_EQ(game.ending, "0-1");
  EXPECT_THAT(game.comments, ElementsAre("Black lost on time."));
  EXPECT_THAT(game.warnings, ElementsAre(HasSubstr("2: \"Black\" is not a move")));
}

TEST(Comments, HideWhatLooksLikePdn) {
  const Game game = game_in(
      "% 1. 9-13 *\n{first} 1. 11-15 {not 9-13 (or 1-0) 50%\n[FEN \"W:W1:B2\"]} ; 9-13\n"
      "22-18 {outer {inner} } 2. 15x22 {sad :-{ } 25x18 {} * {last}");
  EXPECT_EQ(game.moves, opening);
  EXPECT_THAT(game.comments, ElementsAre("first", "not 9-13 (or 1-0) 50%\n[FEN \"W:W1:B2\"]",
                                         "9-13", "outer {inner}", "sad :-{", "", "last"));
}

TEST(Endings, EveryResultEndsAGame) {
  for (const std::string result : {"*", "1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0", "½-½",
                                   "1 – 0", "1:1", "0.5-0.5", "1/2 - 1/2", "1/2"}) {
    const auto games = games_in("1. 11-15 " + result + " 1. 9-13 " + result);
    ASSERT_EQ(games.size(), 2U) << result;
    EXPECT_EQ(games[0].ending, result);
    EXPECT_EQ(games[1].moves, "9-13");
  }
}

TEST(Endings, AScoreThatLooksLikeAMoveIsAResultOnlyAtTheEnd) {
  const std::string game = "[Result \"2-8\"] [FEN \"B:W50:B2\"] 1... 2-8 2. 50-45 2-8 {Delft}\n";
  EXPECT_THAT(lines_in(game + game, &international), ElementsAre("2-8 50-45", "2-8 50-45"));
  EXPECT_EQ(game_in("[Result \"1 1/2 - 1/2\"] 1. 11-15 1 1/2 - 1/2").ending, "1 1/2 - 1/2");
}

TEST(Endings, AMoveThatBeginsLikeAResultIsAMove) {
  EXPECT_THAT(lines_in("[FEN \"W:WK1:B5\"] 1. 1-18 *", &international), ElementsAre("1-18"));
  EXPECT_THAT(lines_in("[FEN \"W:WK2:B7,8,17,18\"] 1. 2x2 *", &international),
              ElementsAre(testing::MatchesRegex("2x[0-9]+x22x[0-9]+x2")));
}

TEST(Endings, TheNextGameEndsAGame) {
  EXPECT_THAT(lines_in("[Round \"1\"] 1. 11-15[Round \"2\"] 1. 9-13 22-18\n\n1. 12-16"),
              ElementsAre("11-15", "9-13 22-18", "12-16"));
}

TEST(Endings, AResultSaidTwiceIsNotAGame) {
  EXPECT_THAT(lines_in("1. 11-15 1-0 *\n1. 9-13 0-1 (time)\n"), ElementsAre("11-15", "9-13"));
}

TEST(Tags, GamesMayHaveNothingElse) {
  const auto games = games_in(
      "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n[Result \"1-0\"]\n\n"
      "[Date \"2001\"]\n[White \"C\"]\n[Black \"D\"]\n"
      "[Date \"2002\"]\n\n[White \"E\"]\n\n[Black \"F\"]\n");
  using Tags = std::map<Field, std::string>;
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0].tags,
            (Tags{{Field::white, "A"}, {Field::black, "B"}, {Field::result, "1-0"}}));
  EXPECT_EQ(games[1].tags,
            (Tags{{Field::date, "2001"}, {Field::white, "C"}, {Field::black, "D"}}));
  EXPECT_EQ(games[2].tags,
            (Tags{{Field::date, "2002"}, {Field::white, "E"}, {Field::black, "F"}}));
}

TEST(Tags, AreReadAsPeopleTypeThem) {
  for (const char* tag : {R"([White "de Vos"])", R"([ WHITE   " de Vos " ])", R"([white"de Vos"])",
                          "[White “de Vos”]", "[White «de Vos»]", "[White \"de Vos”]",
                          "[White 'de Vos']", "[White de Vos]", "[White: \"de\nVos\"]",
                          "[White\n\"de Vos\"]", R"([Bianco "de Vos"])", R"([Weiß "de Vos"])"}) {
    const Game game = game_in(tag + std::string("\n[Nero \"B\"] 1. 11-15"));
    EXPECT_EQ(game.tags, (decltype(game.tags){{Field::white, "de Vos"}, {Field::black, "B"}}))
        << tag;
    EXPECT_EQ(game.fault, "");
  }
}

TEST(Tags, ValuesMayHoldQuotesAndBrackets) {
  EXPECT_EQ(game_in(R"([Site "The \"Crown\" [back room]"])").tags[Field::site],
            R"(The "Crown" [back room])");
  EXPECT_EQ(game_in(R"([Site "The "Crown" inn"])").tags[Field::site], R"(The "Crown" inn)");
  EXPECT_EQ(game_in("[Site \"C:\\games\\\"]\n[Round \"1\"]").tags[Field::site], "C:\\games\\");
}

TEST(Tags, ALastBackslashDoesNotSwallowTheNextTag) {
  EXPECT_EQ(game_in(R"([Site "C:\"] [Round "1"])").tags[Field::round], "1");
}

TEST(Titles, AboveBetweenAndBelowGamesChangeNothing) {
  const std::string game = "[Round \"1\"]\n1. 11-15 22-18 1-0\n";
  for (const std::string title :
       {"Club championship 2023-24", "*** Round 2 ***", "25-12-2003", "25.12.2003", "1987", "8x8",
        "Games 1-10", "(c) The Crown, won 2-0", "[Our archive]", "1. Winter league",
        "======", "# exported {by hand", "Чемпионат клуба", "{ never closed"}) {
    EXPECT_THAT(lines_in(title + "\n" + game + "\n" + title + "\n\n" + game),
                ElementsAre("11-15 22-18", "11-15 22-18"))
        << title;
  }
  EXPECT_THAT(lines_in("Best games of 1987\n1. 11-15 *\nSent from my phone"),
              ElementsAre("11-15"));
  EXPECT_THAT(lines_in("[Round \"1\"] 1. 11-15\n\nRound 2\n[Round \"2\"] 1. 9-13"),
              ElementsAre("11-15", "9-13"));
}

const std::vector<std::string> saved_files{
    "[White \"Zoë – €\"]\n1. 11-15\n22-18 *\n",
    "\ufeff[White \"Zoë – €\"]\r\n1. 11-15\r\n22-18 *\r\n",
    "[White \"Zoë – €\"]\r1. 11–15\r22-18 *\r",
};

TEST(Saving, LineEndsAndMarksChangeNothingAloneOrJoined) {
  const Game clean = game_in(saved_files[0]);
  ASSERT_EQ(clean.tags.at(Field::white), "Zoë – €");
  for (const std::string& first : saved_files) {
    EXPECT_THAT(games_in(first), ElementsAre(clean));
    for (const std::string& second : saved_files) {
      EXPECT_THAT(games_in(first + second), ElementsAre(clean, clean));
    }
  }
}

TEST(Saving, LinesAreCountedAlikeWhateverEndsThem) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string file =
        "[Round \"1\"]" + end + end + "{a" + end + "b} 1. 11-15" + end + "1-5";
    EXPECT_THAT(game_in(file).fault, testing::StartsWith("5: "));
  }
}

TEST(Saving, PaddingAtTheEndIsIgnored) {
  EXPECT_THAT(lines_in("1. 11-15 *\r\n\x1a" + std::string(100, '\0')), ElementsAre("11-15"));
}

TEST(Streaming, TheGamesDoNotDependOnHowTheTextArrives) {
  std::string file;
  for (const std::string& saved : saved_files) file += saved + saved;
  file += "1. 1-5";  // a fault, which has its line
  const auto whole = games_in(file);
  Random random(1);
  for (std::size_t most = 1; most < 20; ++most) {
    std::string_view rest = file;
    Reader reader(grammar, [&] {
      std::size_t size = 1 + random.below(most);
      while (size < rest.size() && (rest[size] & 0xc0) == 0x80) ++size;
      const std::string_view piece = rest.substr(0, size);
      rest.remove_prefix(piece.size());
      return piece;
    });
    EXPECT_EQ(games_of(reader, &english), whole);
  }
}

TEST(Streaming, AnEndlessFileGivesItsGamesAsItGoes) {
  const std::string game = "[Round \"1\"] {" + std::string(100'000, '.') + "} 1. 11-15 *\n";
  std::size_t given = 0;
  Reader reader(grammar, [&] {
    ++given;
    return std::string_view(game);
  });
  for (std::size_t number = 1; number <= 60; ++number) {
    const Record* record = reader.next();
    ASSERT_EQ(record->line, number);
    ASSERT_EQ(record->items.back().text, "11-15");
    ASSERT_LT((given - number) * game.size(), 5'000'000U);
  }
}

TEST(OtherFiles, BlankOnesHaveNoGames) {
  for (const char* file : {"", " \n\n", "\xef\xbb\xbf", "% nothing yet\n{at all}"}) {
    Reader reader{grammar, std::string_view(file)};
    EXPECT_THAT(games_of(reader, &english), IsEmpty());
    EXPECT_FALSE(reader.refusal());
  }
}

TEST(OtherFiles, OneHugeWordIsPassedAtOnce) {
  EXPECT_THAT(lines_in(std::string(2'000'000, '7') + "\n1. 11-15 *"), ElementsAre("11-15"));
}

TEST(OtherFiles, LettersAndBinaryFilesAreRefused) {
  std::string noise;
  for (Random random(2); noise.size() < 10'000;) noise += static_cast<char>(random());
  for (const auto& [file, cause] : {std::pair{noise, "not a text file"},
                                    {std::string(500, '\0'), "not a text file"},
                                    {"Dear all,\nwe meet at 8.", "no tags and no moves"}}) {
    Reader reader(grammar, file);
    EXPECT_THAT(games_of(reader, &english), IsEmpty());
    EXPECT_THAT(reader.refusal().value_or(Error{}).message, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace crownhead::pdn
