// Cards from a crosstable as people write one.
#pragma once

#include <initializer_list>
#include <map>
#include <string>

#include "base/number.hpp"
#include "base/text.hpp"
#include "site/pairing/card.hpp"

namespace crownhead::pairing {

// A row such as "4w1 2b= 3w+ U H Z": the opponent, the colour and the result, or a kind of bye.
inline std::vector<Card> crosstable(std::initializer_list<std::string_view> rows) {
  using enum Outcome;
  const std::map<char, Outcome> outcomes{
      {'1', win},     {'=', draw},        {'0', loss},     {'+', forfeit_win}, {'-', forfeit_loss},
      {'?', pending}, {'U', pairing_bye}, {'H', half_bye}, {'Z', absent},      {'F', forfeit_win}};
  std::vector<Card> cards;
  for (std::string_view row : rows) {
    Card& card = cards.emplace_back();
    while (!row.empty()) {
      const std::string_view word = take_until(row, ' ');
      Line& line = card.emplace_back(Line{.outcome = outcomes.at(word.back())});
      if (word.size() == 1) continue;
      line.opponent = *parse_number<Number>(word.substr(0, word.size() - 2)) - 1;
      line.seat = seat_at(word[word.size() - 2] == 'w' ? 0 : 1);
    }
  }
  return cards;
}

// Such as "1-4 2-3 bye 5", by starting numbers.
inline std::string text_of(const std::optional<Round>& round) {
  if (!round) return "none";
  std::string text;
  for (const auto& [white, black] : round->pairs) {
    text += std::to_string(white + 1) + "-" + std::to_string(black + 1) + " ";
  }
  if (round->bye) text += "bye " + std::to_string(*round->bye + 1);
  return std::string(trimmed(text));
}

}  // namespace crownhead::pairing
