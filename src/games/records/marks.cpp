#include "games/records/marks.hpp"

#include <algorithm>
#include <array>

#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

struct Twins {
  std::string_view sign;
  std::string_view number;
};

// The numeric annotation glyphs are PGN's.
constexpr auto twins = std::to_array<Twins>({
    {"!", "$1"},    {"?", "$2"},    {"!!", "$3"},  {"??", "$4"},   {"!?", "$5"},   {"?!", "$6"},
    {"*", "$7"},    {"=", "$10"},   {"+=", "$14"}, {"+/=", "$14"}, {"=+", "$15"},  {"=/+", "$15"},
    {"+/-", "$16"}, {"-/+", "$17"}, {"+-", "$18"}, {"-+", "$19"},  {"□", "$7"},    {"∞", "$13"},
    {"⩲", "$14"},   {"⩱", "$15"},   {"±", "$16"},  {"∓", "$17"},   {"=/∞", "$44"}, {"N", "$146"},
});

bool is_strength(std::string_view mark) { return mark.find_first_of("!?") != mark.npos; }

// Such as `(?)` or `!!!`. It has to touch the move, so there is room for one.
bool has_no_number(std::string_view mark) {
  return is_strength(mark) && std::ranges::count(twins, mark, &Twins::sign) == 0;
}

}  // namespace

std::optional<std::string> mark_of(std::string_view glyph, std::span<const std::string> others) {
  const std::string plain = in_plain_letters(glyph);
  for (const auto& [sign, number] : twins) {
    if (plain == sign || plain == number) return std::string(is_strength(sign) ? sign : number);
  }
  const bool fits = is_strength(plain) ? std::ranges::none_of(others, has_no_number)
                                       : plain.size() > 1 && plain.starts_with('$');
  return fits ? std::optional(plain) : std::nullopt;
}

std::optional<std::string> number_of_mark(std::string_view mark) {
  if (has_no_number(mark)) return std::nullopt;
  const auto twin = std::ranges::find(twins, mark, &Twins::sign);
  return std::string(twin == twins.end() ? mark : twin->number);
}

std::string marks_text(std::span<const std::string> marks) {
  auto touching = std::ranges::find_if(marks, has_no_number);
  if (touching == marks.end()) touching = std::ranges::find_if(marks, is_strength);
  std::string text = touching == marks.end() ? "" : *touching;
  for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
    if (mark == touching) continue;
    text.append(" ").append(number_of_mark(*mark).value_or(*mark));
  }
  return text;
}

}  // namespace crownhead::records
