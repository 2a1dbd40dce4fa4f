#include "site/accounts/unicode.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <utf8proc.h>

namespace crownhead::accounts {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_option_t options_for(Form form) {
  int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
  if (form != Form::composed) options |= UTF8PROC_COMPAT;
  if (form == Form::visible) options |= UTF8PROC_IGNORE;
  if (form >= Form::caseless) options |= UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  if (form == Form::unaccented) options |= UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
  return static_cast<utf8proc_option_t>(options);
}

}  // namespace

std::optional<std::string> normalised(std::string_view text, Form form) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options_for(form));
  if (size < 0) return std::nullopt;
  const std::unique_ptr<void, decltype(&std::free)> owner(mapped, &std::free);
  return std::string(mapped, mapped + size);
}

std::string folded_for_search(std::string_view text) {
  // Unicode does not take these apart, but people type them so.
  constexpr auto plain_letters = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"ł", "l"}, {"ø", "o"}, {"đ", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}});
  std::string folded = normalised(text, Form::unaccented).value_or(std::string(text));
  for (const auto& [letter, plain] : plain_letters) boost::replace_all(folded, letter, plain);
  return folded;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &point);
    if (size < 0) break;
    points.push_back(static_cast<char32_t>(point));
    text.remove_prefix(size);
  }
  return points;
}

bool is_between(char32_t point, utf8proc_category_t first, utf8proc_category_t last) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  return category >= first && category <= last;
}

bool is_mark(char32_t point) {
  return is_between(point, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

}  // namespace crownhead::accounts
