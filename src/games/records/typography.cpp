#include "games/records/typography.hpp"

#include <algorithm>
#include <array>

#include "base/utf8.hpp"

namespace crownhead::records {
namespace {

struct LookAlikes {
  char plain;
  std::u32string_view others;
};

constexpr std::array look_alikes{
    LookAlikes{' ', U"\u0085\u00a0\u2028\u2029\u202f\u205f\u2060\u3000"},
    LookAlikes{'-', U"\u00ad\u2010\u2011\u2012\u2013\u2014\u2015\u2212"},
    LookAlikes{'"', U"“”„‟«»″"},
    LookAlikes{'\'', U"‘’‚"},
    LookAlikes{'.', U"…"},
    LookAlikes{'x', U"×✕\u0445\u0425"},
    LookAlikes{'a', U"\u0430\u0410"},
    LookAlikes{'O', U"\u041e"},
    LookAlikes{'c', U"\u0441\u0421"},
    LookAlikes{'e', U"\u0435\u0415"},
};

}  // namespace

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result;
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

Plain plain_twin(std::string_view text) {
  const auto character = first_character(text);
  if (!character) return {foreign, 1};
  const auto [point, length] = *character;
  if (point >= 0x2000 && point <= 0x200f) return {' ', length};  // spaces of many widths, or none
  for (const auto& [plain, others] : look_alikes) {
    if (others.find(point) != std::u32string_view::npos) return {plain, length};
  }
  return {foreign, length};
}

std::string with_plain_lines(std::string_view text) {
  std::string plain = replaced(replaced(text, "\ufeff", ""), "\r\n", "\n");
  std::ranges::replace(plain, '\r', '\n');
  return plain;
}

std::string in_plain_letters(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const auto [letter, length] = plain_at(text, at);
    if (letter == foreign) {
      plain += text.substr(at, length);
    } else {
      plain += letter == '\n' ? ' ' : letter;
    }
    at += length;
  }
  return plain;
}

}  // namespace crownhead::records
