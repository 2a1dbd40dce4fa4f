// Small operations on text that people typed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace crownhead {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_space(char letter) { return letter == ' ' || (letter >= 9 && letter <= 13); }

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr char upper_case(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// Of ASCII letters only.
bool equal_ignoring_case(std::string_view left, std::string_view right);

std::string_view trimmed(std::string_view text);

// What comes before the first separator, trimmed. `text` keeps what comes after it.
std::string_view take_until(std::string_view& text, char separator);

// Someone's text for an error: cut short, and safe to print or to put in JSON.
std::string excerpt_of(std::string_view text);

// The same in quotes.
std::string in_quotes(std::string_view text);

// The fewest letters to add, drop or change to turn one text into the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

}  // namespace crownhead
