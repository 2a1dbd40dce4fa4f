#include "site/community/remark.hpp"

#include <utf8proc.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "site/accounts/unicode.hpp"

namespace crownhead::community {
namespace {

bool is_blank(char32_t point) {
  return accounts::is_between(point, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_CC);
}

// The flags of England, Scotland and Wales are spelt with tags.
bool is_hidden(char32_t point) {
  const bool is_tag = point >= 0xe0020 && point <= 0xe007f;
  return accounts::is_between(point, UTF8PROC_CATEGORY_CF, UTF8PROC_CATEGORY_CF) &&
         !accounts::is_joiner(point) && !is_tag;
}

}  // namespace

Result<std::string> tidy_remark(std::string_view text, std::size_t longest) {
  const auto composed = accounts::normalised(text, accounts::Form::composed);
  std::string tidy;
  std::size_t marks_in_a_row = 0;
  std::string_view rest = composed ? *composed : std::string_view();
  while (const auto character = rest.empty() ? std::nullopt : first_character(rest)) {
    const std::string_view bytes = rest.substr(0, character->length);
    rest.remove_prefix(character->length);
    if (is_hidden(character->point)) continue;
    marks_in_a_row = accounts::is_mark(character->point) ? marks_in_a_row + 1 : 0;
    if (marks_in_a_row > accounts::most_marks_in_a_row) continue;
    if (!is_blank(character->point)) {
      tidy += bytes;
    } else if (!tidy.empty() && !tidy.ends_with(' ')) {
      tidy += ' ';
    }
  }
  if (tidy.ends_with(' ')) tidy.pop_back();

  if (trimmed(*accounts::normalised(tidy, accounts::Form::visible)).empty()) {
    return Error{"bad_text", "There is no text.", because("empty")};
  }
  if (accounts::code_points(tidy).size() > longest) {
    return Error{"bad_text", "That may have at most " + std::to_string(longest) + " characters.",
                 because("too_long", {{"most", longest}})};
  }
  return tidy;
}

}  // namespace crownhead::community
