#include "site/pairing/trf.hpp"

#include <gmock/gmock.h>

#include "tests/site/pairing/cards.hpp"

namespace crownhead::pairing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// In the columns of FIDE's description.
const std::string club_night =
    "012 Club night\n"
    "022 Leeds\n"
    "001    1 w WG Adams, Ann                        2105 ENG      400041 1990.01.31  1.5    1"
    "     3 w 1     2 b =\n"
    "001    2 m    Brown, Bob                        1950                             1.5    2"
    "  0000 - U     1 w =\n"
    "001    3      Clark, Cy                                                          0.5    3"
    "     1 b 0  0000 - H\n"
    "XXR 5\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string edited(std::string_view from, std::string_view to) {
  return replaced(club_night, from, to);
}

Trf must_read(std::string_view text) {
  const auto trf = read_trf(text);
  EXPECT_TRUE(trf) << trf.error().message;
  return trf ? *trf : Trf{.players = {{}, {}, {}}};
}

std::string fault_in(std::string_view text) {
  const auto trf = read_trf(text);
  return trf ? "none" : trf.error().message;
}

TEST(Trf, AFileGivesItsPlayersAndTheirCards) {
  const Trf expected{
      .name = "Club night",
      .rounds = 5,
      .players = {{"Adams, Ann", 2105, 1}, {"Brown, Bob", 1950, 2}, {"Clark, Cy", 0, 3}},
      .cards = crosstable({"3w1 2b=", "U 1w=", "1b0 H"})};
  EXPECT_EQ(must_read(club_night), expected);
}

TEST(Trf, ItIsTheSameHoweverItWasSaved) {
  std::string lower = club_night;
  std::ranges::transform(lower, lower.begin(), lower_case);
  EXPECT_EQ(must_read(lower).cards, must_read(club_night).cards);
  for (const std::string& text :
       {edited("\n", "\r"), edited("\n", "\r\n"), edited("\n", "   \n\n  "),
        "\xef\xbb\xbf" + club_night, edited("XXR 5\n", "xxr 5"), edited("XXR", "142"),
        edited("0000 - U", "     - +"), edited("0000 - H", "0000 - ="), edited(".5 ", ",5 "),
        edited("  1.5 ", "      "), edited("2 b =", "2 B ½"), edited("3 w 1", "3 w W")}) {
    EXPECT_EQ(must_read(text), must_read(club_night)) << text;
  }
}

TEST(Trf, ANameMayBePaddedByCharactersOrBytesOrOverrunItsColumns) {
  for (const char* name : {"Иванов, Ян", "Иванов, Ян ", "Иванов", "王伟", "Bot 1.0   ",
                           "Adams-Featherstonehaugh, Annabelle Louise"}) {
    const Trf trf = must_read(edited("Adams, Ann", name));
    EXPECT_EQ(trf.players[0], (TrfPlayer{std::string(trimmed(name)), 2105, 1}));
    EXPECT_EQ(trf.cards, must_read(club_night).cards);
  }
}

TEST(Trf, ALineThatStopsEarlyIsAnAbsence) {
  EXPECT_EQ(must_read(club_night + "001    4      Late, Lee").cards.at(3), Card(2));
}

TEST(Trf, ByesEnteredAheadExcuseAPlayerFromTheNextRoundOnly) {
  for (const std::string bye : {"H", "Z", "F"}) {
    const Trf trf = must_read(edited("1 w =", "1 w =  0000 - " + bye));
    EXPECT_THAT(trf.excused, ElementsAre(1));
    EXPECT_EQ(trf.cards, must_read(club_night).cards);
  }
  EXPECT_THAT(must_read(edited("1 w =", "1 w =            0000 - H")).excused, ElementsAre());
  EXPECT_THAT(must_read(club_night + "XXZ 3 1\nXXZ 3").excused, ElementsAre(0, 2));
}

TEST(Trf, AFaultIsNamedWithItsLine) {
  EXPECT_EQ(fault_in(edited("3 w 1", "9 w 1")),
            "line 3: In round 1 player 1 meets player 9, but there is no such player.");
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {edited("3 w 1", "2 w 1"), "line 4 does not say so"},
           {edited("3 w 1", "1 w 1"), "the same player"},
           {edited("3 w 1", "3 b 1"), "opposite colours (see line 5)"},
           {edited("1 b 0", "1 b 1"), "results contradict"},
           {edited("1 b 0", "1 b -"), "results contradict"},
           {edited("3 w 1", "3 w X"), "line 3: \"3 w X\" is not an opponent"},
           {edited("     3 w 1", "    3 w 1"), "columns 92 to 99"},
           {edited("0.5", "3.0"),
            "line 5: Player 3 has 3.0 points, but the results add up to 0.5"},
           {edited("2105", "21o5"), "\"21o5\" is not a rating"},
           {edited("001    3", "001    2"), "line 5: Player 2 is on line 4 already"},
           {edited("001    3", "001    4"), "no player 3"},
           {edited("001    3", "001 9999"), "at most 5000 players"},
           {edited("001    3", "001\t3"), "tabs"},
           {edited("- H", "- H" + std::string(3000, ' ') + "Z"), "more than 200 rounds"},
           {edited("XXR 5", "XXR five"), "line 6: \"five\" is not a number of rounds"},
           {club_night + "XXZ 4", "line 7: There is no player 4"},
           {club_night + "XXC red1", "neither white1 nor black1"},
           {club_night + "XXA    1  1.0", "Accelerated"},
           {"[Event \"Club night\"]", "no players"},
           {std::string(most_trf_bytes + 1, ' '), "too large"}}) {
    EXPECT_THAT(fault_in(text), HasSubstr(fault));
  }
}

TEST(Trf, IsWrittenInFidesColumns) {
  EXPECT_THAT(write_trf(must_read(club_night)),
              HasSubstr("\r\n001    2      Brown, Bob                        1950"
                        "                             1.5    2  0000 - U     1 w =\r\n"));
}

TEST(Trf, WhatIsWrittenIsReadBack) {
  const Trf trf{.name = "Čtvrtek",
                .rounds = 7,
                .players = {{"Åsa", 1500, 2}, {"王伟", 0, 1}, {"", 900, 0}},
                .cards = crosstable({"2w+ H 3b= 2w?", "1b- 3w0 F 1b?", "U 2b1 1w= Z"}),
                .excused = {2},
                .top_seat = Seat{1}};
  EXPECT_EQ(must_read(write_trf(trf)), trf);
}

TEST(Trf, ANameCannotAddALineOrMoveAColumn) {
  const Trf trf{.name = "Open\nXXZ 1",
                .players = {{"A\r\nXXR 9\u2028\t\x1b!", 1500}, {std::string(99, 'x'), 123456}},
                .cards = crosstable({"2w1", "1b0"})};
  const Trf back = must_read(write_trf(trf));
  EXPECT_EQ(back.name, "Open XXZ 1");
  EXPECT_THAT(back.players,
              ElementsAre(TrfPlayer{"A  XXR 9   !", 1500}, TrfPlayer{std::string(33, 'x'), 9999}));
  EXPECT_EQ(back.cards, trf.cards);
}

}  // namespace
}  // namespace crownhead::pairing
