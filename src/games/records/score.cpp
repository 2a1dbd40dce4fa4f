#include "games/records/score.hpp"

#include <string>

#include "base/text.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = trimmed(text.substr(prefix.size()));
  return true;
}

bool take_half(std::string_view& text) { return take(text, "1/2") || take(text, "½"); }

// `2`, `0.5`, `1/2` or `1 1/2`.
std::optional<double> take_points(std::string_view& text) {
  if (take_half(text)) return 0.5;
  if (text.empty() || !is_digit(text[0])) return std::nullopt;
  double points = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    points = 10 * points + (text[0] - '0');
  }
  if (take(text, ".") || take(text, ",")) {
    for (double unit = 10; !text.empty() && is_digit(text[0]); unit *= 10) {
      points += (text[0] - '0') / unit;
      text.remove_prefix(1);
    }
  }
  text = trimmed(text);
  return take_half(text) ? points + 0.5 : points;
}

bool names_a_draw(std::string_view text) {
  for (const auto* draw : {"=", "=-=", "draw", "drawn", "remise", "remis", "pari", "patta"}) {
    if (equal_ignoring_case(text, draw)) return true;
  }
  return false;
}

struct Reading {
  game::Score score;
  bool says_more = false;
};

std::optional<Reading> reading_of(std::string_view text) {
  const std::string plain = in_plain_letters(text);
  text = trimmed(plain);
  if (text.empty() || text == "*" || text == "?" || text == "-")
    return {{game::Score::unfinished}};
  if (names_a_draw(text)) return {{game::Score::draw}};

  // The signs in `1+ - 1-` mark a draw in which one player stood better.
  const auto first = take_points(text);
  if (first == 0.5 && text.empty()) return {{game::Score::draw}};
  take(text, "+");
  if (!first || !(take(text, "-") || take(text, ":"))) return std::nullopt;
  take(text, "-");
  const auto second = take_points(text);
  if (!second || !(text.empty() || text == "+" || text == "-")) return std::nullopt;

  const double sum = *first + *second;
  const bool is_usual =
      (sum == 0 || sum == 1 || sum == 2) && (*first == *second || *first * *second == 0);
  const bool says_more = !is_usual || plain.find('+') != std::string::npos;
  if (*first == *second)
    return {{sum == 0 ? game::Score::both_lose : game::Score::draw, says_more}};
  return {{*first > *second ? game::Score::first_wins : game::Score::second_wins, says_more}};
}

}  // namespace

std::optional<game::Score> read_score(std::string_view text) {
  const auto reading = reading_of(text);
  return reading ? std::optional(reading->score) : std::nullopt;
}

std::string_view score_text(Scoring scoring, game::Score score) {
  const bool doubles = scoring == Scoring::two_points;
  switch (score) {
    case game::Score::first_wins: return doubles ? "2-0" : "1-0";
    case game::Score::second_wins: return doubles ? "0-2" : "0-1";
    case game::Score::draw: return doubles ? "1-1" : "1/2-1/2";
    case game::Score::both_lose: return "0-0";
    case game::Score::unfinished: break;
  }
  return "*";
}

std::string_view standard_result(Scoring scoring, std::string_view text) {
  const auto reading = reading_of(text);
  return reading && !reading->says_more ? score_text(scoring, reading->score) : text;
}

}  // namespace crownhead::records
