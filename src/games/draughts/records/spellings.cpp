#include "games/draughts/records/spellings.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/records/typography.hpp"

namespace crownhead::pdn {
namespace {

// Of a text of three to five bytes, with no branch on its length; otherwise 0.
std::uint64_t packed(std::string_view text) {
  if (text.size() < 3 || text.size() > 5) return 0;
  const auto byte = [&](std::size_t at) { return std::uint64_t{std::uint8_t(text[at])}; };
  return byte(0) | byte(1) << 8 | byte(2) << 16 | byte(text.size() - 2) << 24 |
         byte(text.size() - 1) << 32 | std::uint64_t{text.size()} << 40;
}

}  // namespace

std::string plain_move(std::string_view text) {
  std::string plain = records::in_plain_letters(text);
  if (plain.size() == 4 && std::ranges::all_of(plain, is_digit)) plain.insert(2, "-");
  if (plain.ends_with('K')) plain.pop_back();
  return plain;
}

Result<draughts::Stops> Spellings::stops_of(const draughts::Variant& variant,
                                            std::string_view text) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  const std::uint64_t key = packed(text);
  Known& known = known_[static_cast<std::size_t>(key * golden_ratio >> (64 - slot_bits))];
  if (known.text == key && known.variant == &variant) return draughts::Stops(known.ends);

  const auto stops = draughts::read_stops(variant, plain_move(text));
  if (!stops) return stops.error();
  latest_ = *stops;
  if (key != 0 && latest_.size() == 2) known = {key, &variant, {latest_[0], latest_[1]}};
  return draughts::Stops(latest_);
}

}  // namespace crownhead::pdn
