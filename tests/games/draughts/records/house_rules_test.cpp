#include <gmock/gmock.h>

#include "games/draughts/records/study_writer.hpp"
#include "games/draughts/records/writer.hpp"
#include "tests/games/draughts/records/games.hpp"

namespace crownhead::pdn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Black passes over 15x22.
const std::string declined_capture = "1. 11-15 22-18 2. 9-13 *";

struct Checked {
  explicit Checked(std::string_view file) {
    Reader reader(grammar, file);
    Checker checker(&draughts::english);
    const Record& record = *reader.next();
    EXPECT_FALSE(checker.check(record).fault);
    study = checker.study_of(record);
    trail = checker.trail();
  }

  Study study;
  Trail trail;
};

TEST(HouseRulesTag, IsWrittenWithAMatchAndReadsBack) {
  game::Scoresheet sheet{.game = "english", .moves = {{"11-15"}, {"22-18"}, {"9-13"}}};
  EXPECT_EQ(write(sheet).error().code, "illegal_move");
  sheet.options = {"flying_kings", "optional_capture"};
  const std::string text = *write(sheet);
  EXPECT_THAT(text,
              HasSubstr("[GameType \"21\"]\n[HouseRules \"optional_capture flying_kings\"]\n"));
  EXPECT_EQ(game_in(text, nullptr).moves, "11-15 22-18 9-13");
}

TEST(HouseRulesTag, HoldsForItsOwnGameOnly) {
  const std::string tagged = "[HouseRules \"optional_capture\"]" + declined_capture;
  EXPECT_THAT(lines_in(tagged + "\n[Event \"Plain\"]" + declined_capture + tagged),
              ElementsAre("11-15 22-18 9-13", "faulty", "11-15 22-18 9-13"));
}

TEST(HouseRulesTag, WithOtherWordsIsKeptButChangesNothing) {
  const std::string tag = "[HouseRules \"optional_capture, touch and move\"]";
  const Game game = game_in(tag + declined_capture);
  EXPECT_THAT(game.warnings, ElementsAre(HasSubstr("the tag is ignored")));
  EXPECT_THAT(game.fault, HasSubstr("9-13"));
  EXPECT_THAT(*write_study(Checked(tag).study), HasSubstr(tag));
}

TEST(HouseRulesTag, AStudyCarriesItInItsGame) {
  Study study = Checked("[HouseRules \"flying_kings,optional_capture\"] 1. 11-15").study;
  EXPECT_EQ(study.game, "english+optional_capture+flying_kings");
  EXPECT_EQ(*write_study(study),
            "[GameType \"21\"]\n[HouseRules \"optional_capture flying_kings\"]\n\n1. 11-15 *\n");

  study.tags.push_back({"HouseRules", "flying_kings"});
  study.game = "english";
  EXPECT_THAT(*write_study(study), Not(HasSubstr("HouseRules")));
  study.game = "english+jokers";
  EXPECT_EQ(write_study(study).error().code, "bad_command");
}

TEST(HouseRulesTag, KeepsAGameApartFromThePlainOneAndOutOfTheExplorer) {
  const Trail plain = Checked("1. 11-15").trail;
  const Trail changed = Checked("[HouseRules \"flying_kings\"] 1. 11-15").trail;
  EXPECT_EQ(plain.edges.size(), 1U);
  EXPECT_EQ(changed.edges.size(), 0U);
  EXPECT_NE(plain.line.value(), changed.line.value());
}

}  // namespace
}  // namespace crownhead::pdn
