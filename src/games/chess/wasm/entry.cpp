// The chess rules module. A question is four lines: its topic, the game, a FEN and an argument.
// web/src/games/chess/rules/module.ts has the types of the answers.
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/history.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/chess/wasm/cells.hpp"
#include "games/wasm/exchange.hpp"

namespace crownhead::wasm {
namespace {

using namespace chess;

std::string position_json(const Position& position) {
  const auto could = [&](Side side) { return json::boolean(could_mate(position, side)); };
  return json::object({
      {"fen", json::text(write_fen(position))},
      {"turn", json::side(position.turn)},
      {"ply", std::to_string(position.ply)},
      {"check", is_check(position) ? cell_json(position.king(position.turn)) : "null"},
      {"lead", json::number(material_lead(position, Side::white))},
      {"couldMate", json::object({{"white", could(Side::white)}, {"black", could(Side::black)}})},
  });
}

// The king may go to its goal to castle, unless that is also a plain step or no step at all.
std::string offer_json(const Position& position, const Move& move) {
  Bitboard targets = bit(move.to);
  if (move.type == Move::Type::castling) {
    const Square goal = after_castling(move.from, move.to).king;
    if (std::abs(file_of(goal) - file_of(move.from)) > 1) targets |= bit(goal);
  }
  return json::object({
      {"text", json::text(san_of(position, move))},
      {"from", cell_json(move.from)},
      {"targets", cells_json(targets)},
      {"promotion", move.becomes == move.kind ? "null" : json::text(name_of(move.becomes))},
  });
}

// The king's comes before the rook's.
std::string journeys_json(const Move& move) {
  const auto journey = [](Square from, Square to) {
    return json::object({{"from", cell_json(from)}, {"to", cell_json(to)}});
  };
  if (move == null_move) return "[]";
  if (move.type != Move::Type::castling) return '[' + journey(move.from, move.to) + ']';
  const auto [king, rook] = after_castling(move.from, move.to);
  return '[' + journey(move.from, king) + ',' + journey(move.to, rook) + ']';
}

Result<std::string> play_json(const Position& position, const Result<Move>& move) {
  if (!move) return move.error();
  const Position after = play(position, *move);
  const Bitboard taken = position.of(after.turn) ^ after.of(after.turn);
  return json::object({
      {"text", json::text(san_of(position, *move))},
      {"journeys", journeys_json(*move)},
      {"taken", taken == 0 ? "null" : cell_json(first_of(taken))},
      {"after", position_json(after)},
  });
}

Result<std::string> standing_json(const Result<Line>& line) {
  if (!line) return line.error();
  History history(line->start);
  for (const Move& move : line->moves) history.play(move);
  const auto outcome = history.outcome();
  const auto draw_in = history.plies_to_draw();
  const auto outcome_json = [&] {
    return json::object({
        {"winner", outcome->winner ? json::side(side_of(*outcome->winner)) : "null"},
        {"reason", json::text(outcome->ending.name)},
    });
  };
  return json::object({
      {"outcome", outcome ? outcome_json() : "null"},
      {"drawIn", draw_in ? json::number(*draw_in) : "null"},
  });
}

Result<std::string> arrangement_json(Variant variant, std::string_view fen) {
  const auto arrangement = read_arrangement(variant, fen);
  if (!arrangement) return arrangement.error();
  const auto& [position, lost_right, impossibility] = *arrangement;
  return json::object({
      {"fen", json::text(write_fen(position))},
      {"turn", json::side(position.turn)},
      {"couldCastle", cells_json(rooks_placed_to_castle(variant, position))},
      {"castling", cells_json(position.castling)},
      {"fault", impossibility ? json::error(*impossibility) : "null"},
  });
}

// From a letter for each cell, the side to move, and the cells of the rooks that are to castle.
std::string fen_json(Variant variant, std::string_view argument) {
  Position position;
  const std::string_view board = take_until(argument, ' ').substr(0, 64);
  for (int cell = 0; const char letter : board)
    put_letter(position, square_in_cell(cell++), letter);
  if (take_until(argument, ' ') == "black") position.turn = Side::black;
  while (!argument.empty()) {
    position.castling |= bit(square_in_cell(number_in(take_until(argument, ' '))));
  }
  position.castling &= rooks_placed_to_castle(variant, position);
  return json::text(write_fen(position));
}

Result<std::string> answer(std::string_view question) {
  const std::string_view topic = take_until(question, '\n');
  const auto variant = variant_with_id(take_until(question, '\n'));
  if (!variant) return Error{"bad_question", "That is no kind of chess."};
  const std::string_view fen = take_until(question, '\n');
  if (topic == "arrangement") return arrangement_json(*variant, fen);
  if (topic == "fen") return fen_json(*variant, question);
  if (topic == "standing") return standing_json(read_line(*variant, fen, question));
  if (topic == "draw") {
    return json::text(write_fen(start_position(std::abs(number_in(question) % chess960_starts))));
  }

  const auto position = read_fen(*variant, fen);
  if (!position) return position.error();
  if (topic == "position") return position_json(*position);
  if (topic == "play") return play_json(*position, read_move_or_null(*position, question));
  if (topic == "premoves") {
    return cells_json(premove_targets(*position, square_in_cell(number_in(question))));
  }
  if (topic == "offers") {
    return json::array(legal_moves(*position),
                       [&](const Move& move) { return offer_json(*position, move); });
  }
  return Error{"bad_question", "The rules know no such topic."};
}

}  // namespace

extern "C" const char* ask() { return reply_with(answer); }

}  // namespace crownhead::wasm
