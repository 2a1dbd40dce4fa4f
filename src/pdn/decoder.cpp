#include "pdn/decoder.hpp"

#include <algorithm>
#include <cstring>

#include "base/utf8.hpp"

namespace crownhead::pdn {
namespace {

constexpr std::size_t lookahead = 8;
constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t swapped_mark = 0xfffe;
constexpr char32_t replacement = 0xfffd;

// Windows-1252 differs from Latin-1 only in bytes 0x80 to 0x9f.
constexpr std::u16string_view windows_1252 =
    u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
static_assert(windows_1252.size() == 32);

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

// How many bytes at the start need no change: ASCII, but for "\r". Looks at eight at a time.
std::size_t plain_length(std::string_view bytes) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::size_t length = 0;
  for (std::uint64_t word = 0; length + sizeof word <= bytes.size(); length += sizeof word) {
    std::memcpy(&word, bytes.data() + length, sizeof word);
    const std::uint64_t returns_borrow = (word ^ (ones * '\r')) - ones;
    if (((word | returns_borrow) & (ones * 0x80)) != 0) break;
  }
  while (length < bytes.size() && is_ascii(bytes[length]) && bytes[length] != '\r') ++length;
  return length;
}

// Whether a file in UTF-8 or Windows-1252 starts here, after one in UTF-16.
bool opens_eight_bit_file(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, lookahead);
  return start.size() == lookahead && start.find('[') != std::string_view::npos &&
         std::ranges::all_of(start, [](char byte) { return byte != 0 && is_ascii(byte); });
}

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
  waiting_ += bytes;
  drain(lookahead, text);
}

void Decoder::finish(std::string& text) { drain(0, text); }

void Decoder::drain(std::size_t keep, std::string& text) {
  std::string_view bytes = waiting_;
  while (bytes.size() > keep) {
    switch (encoding_) {
      case Encoding::undecided: choose_encoding(bytes); break;
      case Encoding::eight_bit: bytes.remove_prefix(take_eight_bit(bytes, text)); break;
      default: bytes.remove_prefix(take_utf16(bytes, text));
    }
  }
  waiting_.erase(0, waiting_.size() - bytes.size());
}

void Decoder::choose_encoding(std::string_view bytes) {
  const auto is_letter_pair = [&](std::size_t letter, std::size_t zero) {
    return bytes.size() >= 4 && bytes[letter] != 0 && bytes[letter + 2] != 0 && bytes[zero] == 0 &&
           bytes[zero + 2] == 0;
  };
  if (bytes.starts_with("\xff\xfe") || is_letter_pair(0, 1)) {
    encoding_ = Encoding::utf16_little;
  } else if (bytes.starts_with("\xfe\xff") || is_letter_pair(1, 0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::eight_bit;
  }
}

std::size_t Decoder::take_eight_bit(std::string_view bytes, std::string& text) {
  if (const std::size_t plain = last_ == '\r' ? 0 : plain_length(bytes)) {
    text.append(bytes.data(), plain);
    last_ = static_cast<char32_t>(text.back());
    return plain;
  }
  // In mid-file the bytes of a UTF-16 mark could be two letters, but not before a zero.
  if (bytes.size() >= 4 && (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) &&
      (bytes[2] == 0 || bytes[3] == 0)) {
    encoding_ = Encoding::undecided;
    return 0;
  }
  if (const auto character = first_character(bytes)) {
    put(character->point, text);
    return character->length;
  }
  const auto byte = static_cast<unsigned char>(bytes[0]);
  put(byte < 0xa0 ? char32_t{windows_1252[byte - 0x80]} : char32_t{byte}, text);
  return 1;
}

std::size_t Decoder::take_utf16(std::string_view bytes, std::string& text) {
  if (bytes.size() < 2 || bytes.starts_with("\xef\xbb\xbf") ||
      ((last_ == '\n' || last_ == '\r') && opens_eight_bit_file(bytes))) {
    encoding_ = Encoding::eight_bit;
    return 0;
  }
  const bool little = encoding_ == Encoding::utf16_little;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 2 > bytes.size()) return 0;
    const auto low = static_cast<unsigned char>(bytes[at + (little ? 0 : 1)]);
    const auto high = static_cast<unsigned char>(bytes[at + (little ? 1 : 0)]);
    return static_cast<char32_t>(high << 8 | low);
  };
  const char32_t unit = unit_at(0);
  if (unit == swapped_mark) {
    encoding_ = little ? Encoding::utf16_big : Encoding::utf16_little;
    return 2;
  }
  if (unit >> 10 == 0xd800 >> 10 && unit_at(2) >> 10 == 0xdc00 >> 10) {
    put(0x10000 + ((unit & 0x3ff) << 10 | (unit_at(2) & 0x3ff)), text);
    return 4;
  }
  put(is_surrogate(unit) ? replacement : unit, text);
  return 2;
}

void Decoder::put(char32_t point, std::string& text) {
  if (point == byte_order_mark) return;
  if (point != '\n' || last_ != '\r') append_utf8(point == '\r' ? '\n' : point, text);
  last_ = point;
}

std::string decoded(std::string_view bytes) {
  std::string text;
  Decoder decoder;
  decoder.decode(bytes, text);
  decoder.finish(text);
  return text;
}

}  // namespace crownhead::pdn
