#include "games/records/tag.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/records/limits.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

constexpr std::size_t longest_name = 64;

struct Name {
  std::string_view text;
  Field field;
};

// PDN's own, then Italian, Dutch, French and German, then PlayStrategy's and ours.
constexpr auto names = std::to_array<Name>({
    {"event", Field::event},
    {"white", Field::white},
    {"black", Field::black},
    {"result", Field::result},
    {"date", Field::date},
    {"site", Field::site},
    {"round", Field::round},
    {"fen", Field::fen},
    {"gametype", Field::game_type},
    {"variant", Field::variant},
    {"red", Field::red},
    {"utcdate", Field::other_date},
    {"eventdate", Field::other_date},
    {"year", Field::other_date},
    {"dati", Field::event},
    {"evento", Field::event},
    {"bianco", Field::white},
    {"nero", Field::black},
    {"risultato", Field::result},
    {"data", Field::date},
    {"anno", Field::other_date},
    {"wit", Field::white},
    {"zwart", Field::black},
    {"uitslag", Field::result},
    {"datum", Field::date},
    {"blancs", Field::white},
    {"noirs", Field::black},
    {"résultat", Field::result},
    {"weiss", Field::white},
    {"weiß", Field::white},
    {"schwarz", Field::black},
    {"ergebnis", Field::result},
    {"p1", Field::first_player},
    {"p2", Field::second_player},
    {"houserules", Field::house_rules},
});

constexpr auto standard_names = std::to_array<std::string_view>({"Event",
                                                                 "Site",
                                                                 "Date",
                                                                 "Round",
                                                                 "White",
                                                                 "Black",
                                                                 "Result",
                                                                 "ResultFormat",
                                                                 "GameType",
                                                                 "FEN",
                                                                 "PlyCount",
                                                                 "Termination",
                                                                 "EventDate",
                                                                 "EventSponsor",
                                                                 "Section",
                                                                 "Stage",
                                                                 "Board",
                                                                 "Time",
                                                                 "UTCDate",
                                                                 "UTCTime",
                                                                 "TimeControl",
                                                                 "TimeControlWhite",
                                                                 "TimeControlBlack",
                                                                 "WhiteTime",
                                                                 "BlackTime",
                                                                 "WhiteTitle",
                                                                 "BlackTitle",
                                                                 "WhiteRating",
                                                                 "BlackRating",
                                                                 "WhiteFmjdId",
                                                                 "BlackFmjdId",
                                                                 "WhiteNA",
                                                                 "BlackNA",
                                                                 "WhiteType",
                                                                 "BlackType",
                                                                 "Annotator",
                                                                 "Author",
                                                                 "Publication",
                                                                 "PublicationDate"});

bool is_name_letter(char letter) {
  const char lower = lower_case(letter);
  return (lower >= 'a' && lower <= 'z') || is_digit(letter) || letter == '_' || letter == foreign;
}

// Nearly all of a tag is ASCII's letters, digits and punctuation from `(` on, which need no care.
bool is_ordinary(char letter) {
  return letter > '\'' && letter < foreign && letter != '[' && letter != '\\';
}

struct Opening {
  std::string_view name;
  std::size_t value;  // where the value, or its quote, begins
};

Opening opening_of(std::string_view text) {
  const std::size_t start = past_spaces(text, 1);
  std::size_t at = start;
  const std::size_t limit = std::min(text.size(), start + longest_name);
  while (at < limit && lower_case(text[at]) >= 'a' && lower_case(text[at]) <= 'z') ++at;
  for (Plain next = plain_at(text, at); is_name_letter(next.letter) && at < start + longest_name;
       next = plain_at(text, at)) {
    at += next.length;
  }
  const std::string_view name = text.substr(start, at - start);
  at = past_spaces(text, at);
  if (at < text.size() && (text[at] == ':' || text[at] == '=')) at = past_spaces(text, at + 1);
  if (plain_at(text, at).letter == '\n') {
    const std::size_t wrapped = past_spaces(text, at + 1);
    if (plain_at(text, wrapped).letter == '"') at = wrapped;
  }
  return {name, at};
}

// A bracket, a name and a quote, unless that quote closes a value which ends in the name.
bool opens_another(std::string_view text, Plain quote) {
  const std::size_t value = opening_of(text).value;
  return plain_at(text, value).letter == quote.letter && plain_at(text, value + 1).letter != ']';
}

struct Closing {
  std::size_t quote;
  std::size_t end;
};

// The first `"]` from `at` on, so a quote that nobody escaped may stand inside the value. One
// that is escaped, or curlier than the opening one, counts only if the tag has no other. The
// value may be wrapped over lines, but never over the start of another tag.
std::optional<Closing> closing_of(std::string_view text, std::size_t at, Plain quote) {
  std::optional<Closing> doubtful;
  for (bool escaped = false, wrapped = false; at < text.size();) {
    for (; at < text.size() && is_ordinary(text[at]); ++at) escaped = false;
    const auto [letter, length] = plain_at(text, at);
    if (letter == quote.letter) {
      const std::size_t bracket = past_spaces(text, at + length);
      if (plain_at(text, bracket).letter == ']') {
        if (!escaped && length <= quote.length) return Closing{at, bracket + 1};
        if (!doubtful) doubtful = Closing{at, bracket + 1};
      }
    }
    if (letter == '\n' && doubtful) break;
    if (letter == '[' && (wrapped || (doubtful && opens_another(text.substr(at), quote)))) break;
    wrapped = wrapped || letter == '\n';
    escaped = !escaped && letter == '\\';
    at += length;
  }
  return doubtful;
}

}  // namespace

std::string Tag::value() const {
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const std::string_view rest = written.substr(at);
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) ++at;
    text += written[at] == '\n' ? ' ' : written[at];
  }
  return text;
}

bool opens_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const auto [name, value] = opening_of(text);
  return !name.empty() && plain_at(text, value).letter == '"';
}

std::optional<TagScan> scan_tag(std::string_view text) {
  text = text.substr(0, max_tag_bytes);
  const auto [name, at] = opening_of(text);
  if (name.empty()) return std::nullopt;
  Tag tag{.field = field_named(name), .name = name};

  const Plain quote = plain_at(text, at);
  if (quote.letter == '"' || quote.letter == '\'') {
    const std::size_t start = at + quote.length;
    if (const auto closing = closing_of(text, start, quote)) {
      tag.written = trimmed(text.substr(start, closing->quote - start));
      return TagScan{tag, closing->end, true};
    }
    return TagScan{tag, std::min(text.find('\n', start), text.size()), false};
  }

  // Without quotes, only a known name tells a tag from a remark in brackets.
  if (tag.field == Field::other) return std::nullopt;
  const std::size_t end = std::min(text.find_first_of("]\n", at), text.size());
  if (!text.substr(end).starts_with(']')) return TagScan{tag, end, false};
  tag.written = trimmed(text.substr(at, end - at));
  return TagScan{tag, end + 1, true};
}

Field field_named(std::string_view name) {
  for (const auto& [text, field] : names) {
    if (text.size() == name.size() && equal_ignoring_case(text, name)) return field;
  }
  return Field::other;
}

std::optional<std::string> standard_name(std::string_view name) {
  const bool is_allowed = !name.empty() && !is_digit(name[0]) && name[0] != '_' &&
                          std::ranges::all_of(name, [](char letter) {
                            return letter != foreign && is_name_letter(letter);
                          });
  if (!is_allowed) {
    const auto english = std::ranges::find(names, field_named(name), &Name::field);
    if (english == names.end()) return std::nullopt;
    name = english->text;
  }
  for (const std::string_view standard : standard_names) {
    if (equal_ignoring_case(standard, name)) return std::string(standard);
  }
  return upper_case(name[0]) + std::string(name.substr(1));
}

}  // namespace crownhead::records
