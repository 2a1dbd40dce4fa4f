// Where one game's tags end and the next game's begin, when no move or result stands between.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/records/tag.hpp"

namespace crownhead::records {

class Header {
 public:
  // Takes each tag in turn. If this one shows that another game has begun, gives the number of
  // tags that belong to the first.
  std::optional<std::size_t> split_at(Field field, bool after_blank_line);

 private:
  std::size_t count_ = 0;
  Field first_ = Field::other;
  std::uint32_t seen_ = 0;  // a bit for each Field
  std::uint32_t seen_before_blank_line_ = 0;
  std::optional<std::size_t> last_blank_line_;  // after tags enough for a game
  std::optional<std::size_t> first_repeat_;
};

}  // namespace crownhead::records
