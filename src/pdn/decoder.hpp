// Bytes, as programs save them, to UTF-8 with "\n" line ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace crownhead::pdn {

// Reads UTF-8, UTF-16 and Windows-1252. Archives are often files joined end to end, so the
// encoding may change on the way. The text does not depend on how the bytes are cut up.
class Decoder {
 public:
  // Both append to `text`. The last few bytes wait for the next call.
  void decode(std::string_view bytes, std::string& text);
  void finish(std::string& text);

 private:
  enum class Encoding : std::uint8_t { undecided, eight_bit, utf16_little, utf16_big };

  void drain(std::size_t keep, std::string& text);
  void choose_encoding(std::string_view bytes);

  // Each gives the number of bytes that it used.
  std::size_t take_eight_bit(std::string_view bytes, std::string& text);
  std::size_t take_utf16(std::string_view bytes, std::string& text);

  void put(char32_t point, std::string& text);

  std::string waiting_;
  Encoding encoding_ = Encoding::undecided;
  char32_t last_ = '\n';
};

std::string decoded(std::string_view bytes);

}  // namespace crownhead::pdn
