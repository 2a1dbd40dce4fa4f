// One tag of a game, such as `[White "Wiersma, Harm"]`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace crownhead::records {

// What a tag says, whatever the letter case and language of its name.
enum class Field : std::uint8_t {
  other,
  event,
  site,
  round,
  date,
  other_date,  // the event's, or the year: it stands in for a missing date
  white,
  black,
  red,           // whichever side has no tag of its own
  first_player,  // whatever their colour
  second_player,
  result,
  fen,
  game_type,
  variant,
  house_rules,
};

struct Tag {
  Field field = Field::other;
  std::string_view name;
  std::string_view written;  // between the quotes, with its backslashes
  std::size_t line = 0;

  std::string value() const;
};

struct TagScan {
  Tag tag;
  std::size_t length;
  bool closed;
};

// Whether `text` begins like a tag: a bracket, a name and a quote.
bool opens_tag(std::string_view text);

// The tag at the start of `text`, which is a bracket. One that is not closed ends with its line.
std::optional<TagScan> scan_tag(std::string_view text);

Field field_named(std::string_view name);

// The name as PDN 3.0 allows it: with a capital, and in the standard's letter case if it is one of
// its own. None if it has other letters than ASCII's, and no meaning that we know.
std::optional<std::string> standard_name(std::string_view name);

}  // namespace crownhead::records
