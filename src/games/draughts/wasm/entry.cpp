// The rules module. A question is five lines: its topic, a variant with any house rules, a FEN,
// the king runs and an argument. The module remembers nothing from one question to the next.
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/full_id.hpp"
#include "games/draughts/wasm/answers.hpp"
#include "games/draughts/wasm/cells.hpp"
#include "games/draughts/wasm/facts.hpp"
#include "games/wasm/exchange.hpp"

namespace crownhead::wasm {
namespace {

Result<draughts::Path> read_cells(const draughts::Board& board, std::string_view text) {
  draughts::Path path;
  do {
    const auto square = square_in_cell(board, number_in(take_until(text, ',')));
    if (!square) return Error{"bad_question", "That square is not played on."};
    path.push_back(*square);
  } while (!text.empty());
  return path;
}

// From the side to move, and the cells of White, Black and the kings, with semicolons between.
std::string fen_json(const draughts::Variant& variant, std::string_view argument) {
  draughts::Position position;
  position.turn = take_until(argument, ';') == "white" ? game::Side::white : game::Side::black;
  for (draughts::SquareSet* squares : {&position.white, &position.black, &position.kings}) {
    for (std::string_view cells = take_until(argument, ';'); !cells.empty();) {
      const auto square = square_in_cell(variant.board, number_in(take_until(cells, ',')));
      if (square) squares->insert(*square);
    }
  }
  return json::text(write_fen(variant, position));
}

Result<std::string> answer_about(const Subject& subject, std::string_view topic,
                                 std::string_view argument) {
  if (topic == "position") return position_json(subject);
  if (topic == "fen") return fen_json(subject.variant, argument);
  if (topic == "movers") return movers_json(subject);
  if (topic == "play") return play_json(subject, argument);
  if (topic == "standing") return standing_json(subject, argument);

  const auto path = read_cells(subject.variant.board, argument);
  if (!path) return path.error();
  if (topic == "progress") return progress_json(subject, *path);
  if (topic == "fault") return fault_json(subject, *path);
  if (topic == "premoves") return premoves_json(subject, path->front());
  return Error{"bad_question", "The rules know no such topic."};
}

Result<std::string> answer(std::string_view question) {
  const std::string_view topic = take_until(question, '\n');
  const auto variant = draughts::find_by_full_id(take_until(question, '\n'));
  if (!variant) return variant.error();
  if (topic == "facts") return facts_json(**variant);

  auto reading = draughts::read_fen(**variant, take_until(question, '\n'));
  if (!reading) return reading.error();
  restore_king_runs(reading->position, number_in(take_until(question, '\n')));
  return answer_about({**variant, reading->position}, topic, question);
}

}  // namespace

extern "C" const char* ask() { return reply_with(answer); }

}  // namespace crownhead::wasm
