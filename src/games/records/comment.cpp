#include "games/records/comment.hpp"

#include "base/text.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

constexpr std::string_view wide_open = "｛";
constexpr std::string_view wide_close = "｝";

}  // namespace

std::string in_braces(std::string_view words) {
  return '{' + replaced(replaced(words, "{", wide_open), "}", wide_close) + '}';
}

std::string with_plain_braces(std::string_view written) {
  return replaced(replaced(written, wide_open, "{"), wide_close, "}");
}

std::string take_commands(std::string& words) {
  std::string commands;
  std::string kept;
  std::string_view rest = words;
  for (std::size_t start = rest.find("[%"); start != std::string_view::npos;
       start = rest.find("[%")) {
    const std::size_t end = rest.find(']', start);
    if (end == std::string_view::npos) break;
    append_words(kept, rest.substr(0, start));
    append_words(commands, rest.substr(start, end + 1 - start));
    rest.remove_prefix(end + 1);
  }
  append_words(kept, rest);
  words = std::move(kept);
  return commands;
}

void append_words(std::string& text, std::string_view words) {
  words = trimmed(words);
  if (!text.empty() && !words.empty()) text += ' ';
  text += words;
}

}  // namespace crownhead::records
