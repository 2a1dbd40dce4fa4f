// The Unicode forms in which text is kept and compared, and the kinds of its characters.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <utf8proc.h>

namespace crownhead::accounts {

enum class Form {
  composed,    // NFC
  compatible,  // NFKC
  visible,     // NFKC without invisible characters
  caseless,    // NFKC_Casefold, which also drops invisible characters
  unaccented,  // that, without marks, and with plain quotes and dashes
};

// Nothing if the text is not UTF-8.
std::optional<std::string> normalised(std::string_view text, Form form);

// As a search compares it: without case and accents.
std::string folded_for_search(std::string_view text);

// Of valid UTF-8.
std::u32string code_points(std::string_view text);

// Whether its general category is one of those from `first` to `last`.
bool is_between(char32_t point, utf8proc_category_t first, utf8proc_category_t last);

bool is_mark(char32_t point);

// Room for the longest clusters of Indic scripts and emoji, but not for a tower of accents.
constexpr std::size_t most_marks_in_a_row = 4;

// They are invisible, but Persian, Sinhala, many emoji and others can't be spelt without them.
constexpr bool is_joiner(char32_t point) { return point == 0x200c || point == 0x200d; }

}  // namespace crownhead::accounts
