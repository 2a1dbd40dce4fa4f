// Positions and games for the tests of chess.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/history.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"

namespace crownhead::chess {

template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

inline Position position_from(std::string_view fen) {
  return must(read_fen(Variant::chess960, fen));
}

inline History history_from(std::string_view fen, std::string_view moves = "") {
  const Line line = must(read_line(Variant::chess960, fen, moves));
  History history(line.start);
  for (const Move& move : line.moves) history.play(move);
  return history;
}

// It castles when it can, half the time, since chance alone seldom would.
inline Line random_game(Variant variant, std::size_t most_plies, Random& random) {
  const bool is_drawn = variant == Variant::chess960;
  Line line{variant, is_drawn ? start_position(random.below(chess960_starts)) : start_position()};
  for (History history(line.start); line.moves.size() < most_plies && !history.outcome();) {
    const MoveList legal = legal_moves(history.position());
    Move move = legal[random.below(legal.size())];
    for (const Move& other : legal) {
      if (other.type == Move::Type::castling && random.below(2) == 0) move = other;
    }
    line.moves.push_back(move);
    history.play(move);
  }
  return line;
}

}  // namespace crownhead::chess
