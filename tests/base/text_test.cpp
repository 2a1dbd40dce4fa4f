#include "base/text.hpp"

#include <gtest/gtest.h>

namespace crownhead {
namespace {

TEST(InQuotes, KeepsEveryScript) { EXPECT_EQ(in_quotes("Дама 王 🙂"), "\"Дама 王 🙂\""); }

TEST(InQuotes, HidesControlCharactersAndBrokenBytes) {
  EXPECT_EQ(in_quotes("a\nb\x1b[0m"), "\"a?b?[0m\"");
  EXPECT_EQ(in_quotes("\xff\xc3"), "\"??\"");
  EXPECT_EQ(in_quotes("\xed\xa0\x80"), "\"???\"");
}

TEST(InQuotes, CutsLongTextBetweenCharacters) {
  const std::string sixty(60, 'a');
  EXPECT_EQ(in_quotes(sixty), '"' + sixty + '"');
  EXPECT_EQ(in_quotes(sixty.substr(1) + "éé"), '"' + sixty.substr(1) + "é...\"");
}

TEST(EditDistance, CountsLettersAddedDroppedAndChanged) {
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3U);
  EXPECT_EQ(edit_distance("", "abc"), 3U);
  EXPECT_EQ(edit_distance("same", "same"), 0U);
}

}  // namespace
}  // namespace crownhead
