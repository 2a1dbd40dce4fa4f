// Sets up positions for the tests, and prints them when one fails.
#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::draughts {

template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::invalid_argument(result.error().message);
  return *std::move(result);
}

inline const Variant& at_home(const Variant& variant, const std::vector<std::string>& rules) {
  return *must(with_house_rules(variant, rules));
}

inline Position set_up(const Variant& variant, std::string_view fen) {
  return must(read_fen(variant, fen)).position;
}

inline Square square(const Variant& variant, std::string_view name) {
  return read_square(variant, name).value();
}

// Of a move's text, or of one square's name.
inline Path stops(const Variant& variant, std::string_view text) {
  const auto only = read_square(variant, text);
  if (!only) return must(read_stops(variant, text));
  Path path;
  path.push_back(*only);
  return path;
}

inline std::vector<std::string> moves_in(const Variant& variant, std::string_view fen) {
  return legal_move_texts(variant, set_up(variant, fen));
}

inline void PrintTo(const Variant* variant, std::ostream* out) {
  *out << variant->id;
  for (const std::string& rule : house_rules_of(*variant)) *out << '_' << rule;
}

inline void PrintTo(const Move& move, std::ostream* out) {
  *out << "bit " << static_cast<int>(move.from) << " to bit " << static_cast<int>(move.to)
       << ", taking " << move.taken.size() << (move.crowns ? ", crowned" : "");
}

}  // namespace crownhead::draughts
