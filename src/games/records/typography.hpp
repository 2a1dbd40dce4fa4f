// The characters that word processors and other keyboards put in place of a record's plain ones.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace crownhead::records {

// A character as a standard would have it: '-' for any dash, '"' for any double quote, 'c' for the
// Cyrillic letter that looks like it.
struct Plain {
  char letter;         // `foreign` if it has no such twin, and 0 past the end of the text
  std::size_t length;  // of the character as written, in bytes
};

inline constexpr char foreign = '\x7f';

Plain plain_twin(std::string_view text);

// Control characters other than "\n" read as spaces.
inline Plain plain_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return {0, 0};
  const auto byte = static_cast<unsigned char>(text[at]);
  if (byte >= 0x80) [[unlikely]] {
    return plain_twin(text.substr(at));
  }
  return {byte >= ' ' || byte == '\n' ? text[at] : ' ', 1};
}

// The first place from `at` on that is not a space. A line end is not a space.
inline std::size_t past_spaces(std::string_view text, std::size_t at) {
  for (Plain next{' ', 0}; next.letter == ' '; next = plain_at(text, at)) at += next.length;
  return at;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh);

// With "\n" for "\r\n" and "\r", and without byte order marks, which joined files have anywhere.
std::string with_plain_lines(std::string_view text);

// With each character that has a plain twin replaced by it, and on one line.
std::string in_plain_letters(std::string_view text);

}  // namespace crownhead::records
