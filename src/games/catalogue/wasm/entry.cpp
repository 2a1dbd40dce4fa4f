// The records module, which holds one file at a time. A question's lines are one of:
//   sample, and a file's bytes
//   load, a game, `guess` or `given`, and the file in UTF-8
//   list
//   game, a number
//   write, a game, and a study's fields
//   annotate, a game, the engine's name, a review's findings, and a study's fields
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "games/catalogue/formats.hpp"
#include "games/catalogue/wasm/finding_fields.hpp"
#include "games/catalogue/wasm/open_file.hpp"
#include "games/catalogue/wasm/study_json.hpp"
#include "games/records/sample.hpp"
#include "games/review/annotation.hpp"
#include "games/wasm/exchange.hpp"
#include "games/wasm/json.hpp"

namespace crownhead::wasm {
namespace {

using records::Format;

std::optional<OpenFile> file;

// A character for each byte.
std::string sample(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : records::sample_of(bytes).richest) append_utf8(byte, text);
  return json::text(text);
}

// Gives the variant of the games that name none, if there are any.
std::string load(const Format& own, std::string_view game, std::string_view question) {
  const bool is_guess = take_until(question, '\n') == "guess";
  const Format& format = is_guess ? likeliest_format(catalogue::formats(), question, own) : own;
  auto positions = positions_as_games(format, question);
  std::string text = positions ? *std::move(positions) : std::string(question);
  const std::string_view assumed = is_guess ? format.likeliest_game(text, game) : game;
  file.emplace(format, std::move(text), assumed, is_guess);
  return assumed.empty() ? "null" : json::text(assumed);
}

Result<std::string> write(const Format& format, const records::Study& study) {
  const auto text = format.write_study(study);
  if (!text) return text.error();
  return json::text(*text);
}

Result<std::string> annotate(const Format& format, std::string_view game,
                             std::string_view question) {
  const std::string_view engine_name = take_until(question, '\n');
  const auto findings = findings_from_fields(take_until(question, '\n'));
  const records::Study study = study_from_fields(game, question);
  if (const auto sound = format.write_study(study); !sound) return sound.error();
  if (findings.size() >= main_nodes_of(study).size()) {
    return Error{"bad_question", "The review is of another game."};
  }
  return write(format, review::annotated(study, findings, engine_name));
}

Result<std::string> answer(std::string_view question) {
  const std::string_view topic = take_until(question, '\n');
  if (topic == "sample") return sample(question);
  if (file && topic == "list") return file->list_json();
  if (file && topic == "game") return file->game_json(number_in(question));

  const std::string_view game = take_until(question, '\n');
  const Format* format = format_of(catalogue::formats(), game);
  if (format == nullptr) return Error{"bad_question", "That game has no records."};
  if (topic == "load") return load(*format, game, question);
  if (topic == "write") return write(*format, study_from_fields(game, question));
  if (topic == "annotate") return annotate(*format, game, question);
  return Error{"bad_question", "The records module knows no such topic."};
}

}  // namespace

extern "C" const char* ask() { return reply_with(answer); }

}  // namespace crownhead::wasm
