#include "site/pairing/trf_player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace crownhead::pairing {
namespace {

// Counted from 0, so one less than in FIDE's description.
namespace column {
constexpr std::size_t number = 3;
constexpr std::size_t sex = 9;
constexpr std::size_t name = 14;
constexpr std::size_t after_name = 47;
constexpr std::size_t federation = 53;
constexpr std::size_t points = 79;
constexpr std::size_t decimal_point = 82;
constexpr std::size_t after_points = 84;
constexpr std::size_t rounds = 89;
}  // namespace column

constexpr std::size_t name_width = column::after_name - column::name;
constexpr std::size_t round_width = 10;

bool is_unprintable(char32_t point) {
  return point < 0x20 || (point >= 0x7f && point <= 0xa0) || point == 0x2028 || point == 0x2029;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const auto [point, length] = first_character(text).value_or(Character{0xfffd, 1});
    characters += is_unprintable(point) ? U' ' : point;
    text.remove_prefix(length);
  }
  return characters;
}

std::string text_between(std::u32string_view line, std::size_t from, std::size_t to) {
  std::string text;
  for (std::size_t at = from; at < std::min(to, line.size()); ++at) append_utf8(line[at], text);
  return std::string(trimmed(text));
}

// Programs pad a name by characters, by bytes or by its width on a screen, and people overrun its
// columns. The points, such as "2.5", show how far the rest of the line has moved.
std::size_t end_of_name(std::u32string_view line) {
  const auto has_digit = [&](std::size_t at) { return line[at] >= U'0' && line[at] <= U'9'; };
  constexpr std::size_t distance = column::decimal_point - column::after_name;
  for (std::size_t end = line.size(); end >= column::name + distance + 2; --end) {
    const std::size_t at = end - 2;
    if ((line[at] == U'.' || line[at] == U',') && has_digit(at - 1) && has_digit(at + 1) &&
        (end == line.size() || line[end] == U' ')) {
      return at - distance;
    }
  }
  return column::after_name;
}

Error unreadable(std::string_view what, std::string_view text, std::string_view columns) {
  return {"bad_trf", fmt::format("{} is not {}. Check that it stands in columns {}.",
                                 in_quotes(text), what, columns)};
}

std::optional<Outcome> outcome_with_opponent(std::string_view mark) {
  if (mark == "1" || mark == "w") return Outcome::win;
  if (mark == "=" || mark == "d" || mark == "½") return Outcome::draw;
  if (mark == "0" || mark == "l") return Outcome::loss;
  if (mark == "+") return Outcome::forfeit_win;
  if (mark == "-") return Outcome::forfeit_loss;
  if (mark.empty() || mark == "*") return Outcome::pending;
  return std::nullopt;
}

// Files from before 2016 mark byes as they do games.
std::optional<Outcome> outcome_alone(std::string_view mark) {
  if (mark == "u" || mark == "+" || mark == "1") return Outcome::pairing_bye;
  if (mark == "f") return Outcome::forfeit_win;
  if (mark == "h" || mark == "=" || mark == "½") return Outcome::half_bye;
  if (mark == "z" || mark == "-" || mark == "0" || mark.empty()) return Outcome::absent;
  return std::nullopt;
}

// Two spaces, the opponent in four columns, a space, the colour, a space and the result.
std::optional<Line> read_round(std::u32string_view cell) {
  const auto part = [&](std::size_t from, std::size_t to) {
    std::string text = text_between(cell, from, to);
    std::ranges::transform(text, text.begin(), lower_case);
    return text;
  };
  if (!(part(0, 2) + part(6, 7) + part(8, 9)).empty()) return std::nullopt;
  const auto opponent = part(2, 6).empty() ? 0 : parse_number<Number>(part(2, 6));
  const std::string colour = part(7, 8);
  const bool has_colour = colour == "w" || colour == "b";
  if (!opponent || !(has_colour || colour == "-" || colour.empty())) return std::nullopt;

  const std::string mark = part(9, 10);
  const auto outcome = *opponent == 0 ? outcome_alone(mark) : outcome_with_opponent(mark);
  if (!outcome) return std::nullopt;
  if (*opponent == 0) return Line{.outcome = *outcome};
  Line line{.opponent = *opponent - 1, .outcome = *outcome};
  if (has_colour) line.seat = seat_at(colour == "w" ? 0 : 1);
  return line;
}

Result<> read_rounds(std::u32string_view line, PlayerLine& into) {
  for (std::size_t at = column::rounds; at < line.size(); at += round_width) {
    if (into.rounds.size() == most_trf_rounds) {
      return Error{"bad_trf", fmt::format("There are more than {} rounds.", most_trf_rounds)};
    }
    auto& round = into.rounds.emplace_back();
    const std::string text = text_between(line, at, at + round_width);
    if (text.empty()) continue;
    round = read_round(line.substr(at, round_width));
    if (round) continue;
    return unreadable(
        fmt::format("an opponent, a colour and a result for round {}, such as \"12 w 1\"",
                    into.rounds.size()),
        text, fmt::format("{} to {}", at + 3, at + round_width));
  }
  return Done{};
}

Result<> read_figures(std::u32string_view line, PlayerLine& into) {
  const std::string rating = text_between(line, column::after_name, column::federation);
  const auto rated = rating.empty() ? 0 : parse_number<int>(rating);
  if (!rated || *rated < 0 || *rated > 9999) return unreadable("a rating", rating, "49 to 52");
  into.player.rating = *rated;

  const std::string rank = text_between(line, column::after_points, column::rounds);
  const auto ranked = rank.empty() ? 0 : parse_number<int>(rank);
  if (!ranked || *ranked < 0 || *ranked > 9999) return unreadable("a rank", rank, "86 to 89");
  into.player.rank = *ranked;

  const std::string points = text_between(line, column::points, column::after_points);
  if (points.empty()) return Done{};
  std::string_view tenths = points;
  const auto whole =
      parse_number<int>(take_until(tenths, points.find(',') < points.size() ? ',' : '.'));
  if (!whole || *whole < 0 || !(tenths.empty() || tenths == "0" || tenths == "5")) {
    return unreadable("a score in whole or half points", points, "81 to 84");
  }
  into.half_points = 2 * *whole + (tenths == "5" ? 1 : 0);
  return Done{};
}

char mark_of(const Line& line) {
  switch (line.outcome) {
    case Outcome::pending: return ' ';
    case Outcome::win: return '1';
    case Outcome::draw: return '=';
    case Outcome::loss: return '0';
    case Outcome::forfeit_win: return line.opponent ? '+' : 'F';
    case Outcome::forfeit_loss: return '-';
    case Outcome::pairing_bye: return 'U';
    case Outcome::half_bye: return 'H';
    case Outcome::absent: break;
  }
  return 'Z';
}

}  // namespace

Result<PlayerLine> read_player_line(std::string_view text) {
  std::u32string line = characters_of(text);
  line.erase(line.find_last_not_of(U' ') + 1);
  const std::string start = text_between(line, column::number, column::sex);
  const auto number = parse_number<Number>(start);
  if (!number || *number == 0) return unreadable("a starting number", start, "5 to 8");

  const std::size_t end = end_of_name(line);
  PlayerLine read{.number = *number - 1, .player = {text_between(line, column::name, end)}};
  line.replace(0, end, column::after_name, U' ');
  if (const auto figures = read_figures(line, read); !figures) return figures.error();
  if (const auto rounds = read_rounds(line, read); !rounds) return rounds.error();
  return read;
}

std::string write_player_line(Number number, const TrfPlayer& player, const Card& card) {
  std::u32string name = characters_of(on_one_line(player.name));
  name.resize(name_width, U' ');
  std::string text = fmt::format("001 {:4}      ", number + 1);
  for (const char32_t point : name) append_utf8(point, text);

  const auto figure = [](int value) {
    return value > 0 ? std::to_string(std::min(value, 9999)) : "";
  };
  text += fmt::format(" {:>4}{:>32} {:>4}", figure(player.rating), points_text(half_points(card)),
                      figure(player.rank));
  for (const Line& line : card) {
    const std::string opponent = line.opponent ? std::to_string(*line.opponent + 1) : "0000";
    const char colour = line.opponent && line.seat ? "wb"[index_of(*line.seat)] : '-';
    text += fmt::format("  {:>4} {} {}", opponent, colour, mark_of(line));
  }
  return text;
}

std::string on_one_line(std::string_view text) {
  const std::u32string characters = characters_of(text);
  return text_between(characters, 0, characters.size());
}

std::string points_text(int half_points) {
  return fmt::format("{}.{}", half_points / 2, half_points % 2 * 5);
}

}  // namespace crownhead::pairing
