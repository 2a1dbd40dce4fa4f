#include "games/draughts/engine/line.hpp"

#include "base/text.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"

namespace crownhead::engine {

void Line::play(const Move& move) {
  position_ = draughts::play(*variant_, position_, move);
  moves_.push_back(move);
}

std::vector<std::string> Line::texts_of(std::span<const Move> sequel) const {
  std::vector<std::string> texts;
  Position position = position_;
  for (const Move& move : sequel) {
    texts.push_back(move_text(*variant_, position, move));
    position = draughts::play(*variant_, position, move);
  }
  return texts;
}

draughts::PositionHistory history_of(const Line& line) {
  draughts::PositionHistory history(line.variant(), line.start());
  for (const Move& move : line.moves()) history.play(move);
  return history;
}

Result<> check_playable(const Variant& variant) {
  if (!has_house_rules(variant)) return Done{};
  return Error{"house_rules",
               "The computer plays " + std::string(variant.name) + " only without house rules.",
               {{"game", variant.id}}};
}

Result<Line> read_line(const Variant& variant, std::string_view fen, std::string_view moves) {
  if (const auto playable = check_playable(variant); !playable) return playable.error();
  Line line(variant);
  if (!fen.empty()) {
    const auto reading = read_fen(variant, fen);
    if (!reading) return reading.error();
    line = Line(variant, reading->position);
  }
  while (!(moves = trimmed(moves)).empty()) {
    const auto move = read_move(variant, line.position(), take_until(moves, ' '));
    if (!move) return move.error();
    line.play(*move);
  }
  return line;
}

}  // namespace crownhead::engine
