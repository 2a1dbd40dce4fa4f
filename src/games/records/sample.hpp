// The words of a file that can show its encoding. Moves and tag names, which are nearly all of it,
// would drown them.
#pragma once

#include <string>
#include <string_view>

namespace crownhead::records {

// Words that have bytes outside ASCII, each with a space after it. Both are empty if there are
// none.
struct Sample {
  // Those with more than half as many such bytes as any has, so that one stray byte counts for
  // little. A byte order mark stays at the front.
  std::string richest;

  std::string others;
};

Sample sample_of(std::string_view bytes);

}  // namespace crownhead::records
