#include "base/ids.hpp"

#include <gtest/gtest.h>

namespace crownhead {
namespace {

TEST(MatchId, ReadsBackFromItsText) {
  const MatchId id = MatchId::draw(Random{1});
  EXPECT_EQ(MatchId::parse(id.text()), id);
}

TEST(MatchId, IsTwelveLowerCaseLettersAndDigits) {
  EXPECT_TRUE(MatchId::parse("abcdef012345"));
  EXPECT_FALSE(MatchId::parse("abcdef01234"));
  EXPECT_FALSE(MatchId::parse("abcdef0123456"));
  EXPECT_FALSE(MatchId::parse("abcdef01234/"));
}

}  // namespace
}  // namespace crownhead
