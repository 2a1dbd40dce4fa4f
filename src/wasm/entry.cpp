// The module's two exports. The browser writes a question into `question_buffer` and calls `ask`.
// A question is five lines: its topic, a variant, a FEN, the king runs and an argument. The module
// remembers nothing from one question to the next.
#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

#include "draughts/fen.hpp"
#include "draughts/variants.hpp"
#include "wasm/answers.hpp"
#include "wasm/cells.hpp"
#include "wasm/facts.hpp"

namespace crownhead::wasm {
namespace {

std::string question_text;
std::string answer_text;

std::string_view take_until(char separator, std::string_view& text) {
  const std::size_t length = std::min(text.find(separator), text.size());
  const std::string_view taken{text.data(), length};
  text.remove_prefix(std::min(length + 1, text.size()));
  return taken;
}

int number_in(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

Result<draughts::Path> read_cells(const draughts::Board& board, std::string_view text) {
  draughts::Path path;
  do {
    const auto square = square_in_cell(board, number_in(take_until(',', text)));
    if (!square) return Error{"bad_question", "That square is not played on."};
    path.push_back(*square);
  } while (!text.empty());
  return path;
}

Result<std::string> answer_about(const Subject& subject, std::string_view topic,
                                 std::string_view argument) {
  if (topic == "position") return position_json(subject);
  if (topic == "movers") return movers_json(subject);
  if (topic == "play") return play_json(subject, argument);

  const auto path = read_cells(subject.variant.board, argument);
  if (!path) return path.error();
  if (topic == "progress") return progress_json(subject, *path);
  if (topic == "fault") return fault_json(subject, *path);
  if (topic == "premoves") return premoves_json(subject, path->front());
  return Error{"bad_question", "The rules know no such topic."};
}

Result<std::string> answer(std::string_view question) {
  const std::string_view topic = take_until('\n', question);
  const auto variant = draughts::find_variant(take_until('\n', question));
  if (!variant) return variant.error();
  if (topic == "facts") return facts_json(**variant);

  auto reading = draughts::read_fen(**variant, take_until('\n', question));
  if (!reading) return reading.error();
  restore_king_runs(reading->position, number_in(take_until('\n', question)));
  return answer_about({**variant, reading->position}, topic, question);
}

}  // namespace

extern "C" char* question_buffer(std::size_t size) {
  question_text.resize(size);
  return question_text.data();
}

// JSON that ends in a zero byte and lasts until the next question: `{value}` or `{code, message}`.
extern "C" const char* ask() {
  const auto result = answer(question_text);
  answer_text = result ? json::object({{"value", *result}})
                       : json::object({{"code", json::text(result.error().code)},
                                       {"message", json::text(result.error().message)}});
  return answer_text.c_str();
}

}  // namespace crownhead::wasm
