// PlayStrategy plays every game of 64 squares on the board of Russian draughts: in letters, with
// a1 dark, and with White moving first from the bottom.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "games/draughts/rules/variant.hpp"
#include "games/records/record.hpp"

namespace crownhead::pdn {

// How a record's board lies, beside the variant's own.
enum class View : std::uint8_t {
  own,
  turned,    // half round, with the colours swapped
  mirrored,  // left for right
};

// Whether the tags are that site's.
bool is_from_playstrategy(const records::Record& record);

// Of such a record.
View view_of(const records::Record& record, const draughts::Variant& variant);

// The same on the variant's own board. Squares in numbers stay as they are.
std::string move_in_own_view(View view, std::string_view move);
std::string fen_in_own_view(View view, std::string_view fen);

}  // namespace crownhead::pdn
