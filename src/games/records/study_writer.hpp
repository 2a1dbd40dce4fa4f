// The text of a study whose tags and moves its format has spelt.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/records/study.hpp"

namespace crownhead::records {

// Fails with "bad_record" unless the first is a position, and each other follows an earlier one.
Result<> check_tree(std::span<const Study::Node> nodes);

enum class Manner {
  pdn,
  pgn,  // marks are numbers, no line is too long, and every variation replaces a move
};

struct Page {
  Manner manner;
  std::string tags;
  std::string_view ending = "*";

  // In the format's spelling. One that has no name in it goes among the asides.
  void add_tag(std::string_view name, std::string_view value);

  std::string asides;
};

// Of a sound tree. Fails with "bad_record" if it is too deep or too long.
Result<std::string> write_game(const Page& page, std::span<const Study::Node> nodes);

// In PGN one line end in a comment is only where the line was full. This undoes the wrapping.
std::string unwrapped(std::string_view comment);

}  // namespace crownhead::records
