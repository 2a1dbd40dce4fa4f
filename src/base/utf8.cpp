#include "base/utf8.hpp"

namespace crownhead {
namespace {

std::size_t length_of(char32_t point) {
  return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return Character{lead, 1};
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return std::nullopt;

  char32_t point = lead & (0x7fU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xc0U) != 0x80) return std::nullopt;
    point = point << 6 | (byte(at) & 0x3fU);
  }
  if (length_of(point) != length || point > 0x10ffff || is_surrogate(point)) return std::nullopt;
  return Character{point, length};
}

bool is_utf8(std::string_view text) {
  unsigned all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
  if (all_bits < 0x80) return true;
  while (const auto character = first_character(text)) text.remove_prefix(character->length);
  return text.empty();
}

void append_utf8(char32_t point, std::string& text) {
  std::size_t shift = 6 * (length_of(point) - 1);
  const unsigned lead = shift == 0 ? 0 : 0xf00U >> length_of(point);
  text += static_cast<char>(lead | point >> shift);
  while (shift > 0) {
    shift -= 6;
    text += static_cast<char>(0x80 | (point >> shift & 0x3f));
  }
}

}  // namespace crownhead
