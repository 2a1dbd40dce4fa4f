#include <gtest/gtest.h>

#include "site/community/remark.hpp"
#include "site/community/roles.hpp"

namespace crownhead::community {
namespace {

std::string tidied(std::string_view text, std::size_t longest = longest_chat_line) {
  const auto remark = tidy_remark(text, longest);
  return remark ? *remark : std::get<std::string>(remark.error().params.front().value);
}

TEST(Remark, OrdinaryWritingStaysAsItIs) {
  for (const char* text :
       {"Good game!", "<b>&amp;</b> =1+1 '--", "Хорошо", "می‌خواهم", "नमस्ते",
        "👨‍👩‍👧 ❤️",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"}) {
    EXPECT_EQ(tidied(text), text);
  }
}

TEST(Remark, IsOneLineThatCannotDisturbItsNeighbours) {
  EXPECT_EQ(tidied("  one\r\n\ttwo\u2028three\x1b "), "one two three");
  EXPECT_EQ(tidied("a\u202eb\u2066c\u200bd"), "abcd");  // NOLINT(misc-misleading-bidirectional)
  EXPECT_EQ(tidied("x\u0334\u0334\u0334\u0334\u0334\u0334y"), "x\u0334\u0334\u0334\u0334y");
  EXPECT_EQ(tidied(std::string("a\0b", 3)), "a b");
}

TEST(Remark, NeedsSomethingToSee) {
  for (const char* text : {"", " \n", "\u200d", "\u3164", "\xff"})
    EXPECT_EQ(tidied(text), "empty");
}

TEST(Remark, IsLimitedInCharactersAndNotInBytes) {
  EXPECT_EQ(tidied("жжж", 3), "жжж");
  EXPECT_EQ(tidied("e\u0301e\u0301e\u0301", 3), "ééé");
  EXPECT_EQ(tidied("жжжж", 3), "too_long");
}

TEST(Roles, NobodyActsOnAnEqualOrMakesOne) {
  using enum Role;
  EXPECT_TRUE(may_act_on(moderator, none) && may_act_on(admin, moderator));
  EXPECT_FALSE(may_act_on(moderator, moderator) || may_act_on(admin, admin) ||
               may_act_on(none, none));
  EXPECT_TRUE(may_give(admin, moderator) && may_give(admin, none));
  EXPECT_FALSE(may_give(admin, admin) || may_give(moderator, none));
}

}  // namespace
}  // namespace crownhead::community
