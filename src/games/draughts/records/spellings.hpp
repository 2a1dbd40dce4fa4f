// The squares that a move's text names. A file spells the same few hundred moves over and over,
// so they are remembered.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/draughts/rules/moves.hpp"

namespace crownhead::pdn {

// As the rules read it: in plain letters, and with a dash in `3228`.
std::string plain_move(std::string_view text);

class Spellings {
 public:
  // Lasts until the next call. Fails with "illegal_move".
  Result<draughts::Stops> stops_of(const draughts::Variant& variant, std::string_view text);

 private:
  struct Known {
    std::uint64_t text = 0;  // its bytes, if there are few enough
    const draughts::Variant* variant = nullptr;
    std::array<draughts::Square, 2> ends{};
  };

  static constexpr int slot_bits = 12;

  std::vector<Known> known_ = std::vector<Known>(1 << slot_bits);
  draughts::Path latest_;
};

}  // namespace crownhead::pdn
