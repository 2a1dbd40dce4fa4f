#include "site/accounts/names.hpp"

#include <algorithm>

#include <utf8proc.h>

#include "base/text.hpp"
#include "site/accounts/guest_names.hpp"
#include "site/accounts/look_alikes.hpp"
#include "site/accounts/unicode.hpp"

namespace crownhead::accounts {
namespace {

constexpr std::size_t most_name_bytes = 256;

bool is_letter_or_digit(char32_t point) {
  return is_between(point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NO) && !is_mark(point);
}

bool is_allowed(char32_t point) {
  constexpr char32_t blank_braille = 0x2800;
  if (is_joiner(point)) return true;
  return point != blank_braille && is_between(point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_ZS);
}

bool piles_up_marks(std::u32string_view points) {
  const auto marks = [](char32_t point, bool wanted) { return is_mark(point) == wanted; };
  return !std::ranges::search_n(points, most_marks_in_a_row + 1, true, marks).empty();
}

std::size_t count_characters(std::u32string_view points) {
  std::size_t count = points.empty() ? 0 : 1;
  utf8proc_int32_t state = 0;
  for (std::size_t at = 1; at < points.size(); ++at) {
    count += utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(points[at - 1]),
                                              static_cast<utf8proc_int32_t>(points[at]), &state);
  }
  return count;
}

std::string with_single_spaces(std::string_view text) {
  std::string spaced;
  for (const char letter : trimmed(text)) {
    if (letter != ' ' || !spaced.ends_with(' ')) spaced += letter;
  }
  return spaced;
}

Error bad_name(std::string_view reason, std::string message, Params params = {}) {
  return {"bad_name", std::move(message), because(reason, std::move(params))};
}

Error bad_length() {
  return bad_name("length",
                  "A name has " + std::to_string(shortest_name) + " to " +
                      std::to_string(longest_name) + " characters.",
                  {{"least", shortest_name}, {"most", longest_name}});
}

}  // namespace

std::string fold_name(std::string_view name) {
  // Twice, since one pass can leave accents out of order or uncover a capital.
  if (const auto once = normalised(name, Form::caseless)) {
    return with_single_spaces(*normalised(*once, Form::caseless));
  }
  std::string folded = with_single_spaces(name);
  std::ranges::transform(folded, folded.begin(), lower_case);
  return folded;
}

Result<Name> parse_name(std::string_view text) {
  if (text.size() > most_name_bytes) return bad_length();
  const auto composed = normalised(text, Form::composed);
  if (!composed) return bad_name("encoding", "A name must be UTF-8 text.");
  Name name{.shown = with_single_spaces(*composed), .folded = fold_name(*composed)};

  const std::u32string shown = code_points(name.shown);
  const std::u32string folded = code_points(name.folded);
  if (!std::ranges::all_of(shown, is_allowed)) {
    return bad_name("control_characters",
                    "A name can't hold control characters, or ones that change text direction.");
  }
  if (count_characters(folded) < shortest_name || count_characters(shown) > longest_name) {
    return bad_length();
  }
  if (piles_up_marks(shown))
    return bad_name("accents", "That name has too many accents on one letter.");
  if (std::ranges::none_of(folded, is_letter_or_digit)) {
    return bad_name("no_letter", "A name needs a letter or a digit.");
  }
  if (is_guest_name(name.folded))
    return bad_name("kept_for_guests", "Names like that one are kept for guests.");
  if (name.folded == fold_name(anonymous_name) || look_alike(name.shown, anonymous_name)) {
    return bad_name("kept_for_deleted", "That name is kept for deleted accounts.");
  }
  return name;
}

}  // namespace crownhead::accounts
