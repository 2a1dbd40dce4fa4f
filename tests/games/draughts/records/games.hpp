// What the reader and the checker make of a file, in a form that tests can compare.
#pragma once

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/records/reader.hpp"

namespace crownhead::pdn {

using namespace records;

struct Game {
  std::string variant;
  std::map<Field, std::string> tags;
  std::string start;
  std::string moves;       // the main line, each with its whole path
  std::string variations;  // their legal moves
  std::vector<std::string> comments;
  std::string ending;
  std::string fault;  // "LINE: MESSAGE"
  std::vector<std::string> warnings;

  bool operator==(const Game&) const = default;

  friend void PrintTo(const Game& game, std::ostream* out) {
    for (const auto& [field, value] : game.tags) *out << '[' << value << "] ";
    *out << game.moves << " (" << game.variations << ") " << game.ending << ' ' << game.fault;
    for (const std::string& warning : game.warnings) *out << ' ' << warning;
  }
};

inline std::string text_of(const Problem& problem) {
  return std::to_string(problem.line) + ": " + problem.error.message;
}

inline Game game_of(const Record& record, const Replay& replay) {
  const auto& type = replay.type;
  Game game{.ending = std::string(record.ending)};
  for (const Tag& tag : record.tags) game.tags[tag.field] = tag.value();
  for (const Item& item : record.items) {
    if (item.kind == Item::Kind::comment) game.comments.emplace_back(item.text);
  }
  if (replay.fault) game.fault = text_of(*replay.fault);
  for (const Problem& warning : replay.warnings) game.warnings.push_back(text_of(warning));
  if (!type || replay.steps.empty()) return game;

  game.variant = type->variant->id;
  game.start = write_fen(*type->variant, replay.steps[0].position);
  for (std::size_t index = 1; index < replay.steps.size(); ++index) {
    const Step& step = replay.steps[index];
    if (!step.move) continue;
    std::string& line = index < replay.main_line_end ? game.moves : game.variations;
    if (!line.empty()) line += ' ';
    line += path_text(*type->variant, replay.steps[step.previous].position, *step.move);
  }
  return game;
}

inline std::vector<Game> games_of(Reader& reader, const draughts::Variant* fallback) {
  std::vector<Game> games;
  Checker checker(fallback);
  while (const Record* record = reader.next()) {
    games.push_back(game_of(*record, checker.check(*record)));
  }
  return games;
}

inline std::vector<Game> games_in(std::string_view file,
                                  const draughts::Variant* fallback = &draughts::english) {
  Reader reader(grammar, file);
  return games_of(reader, fallback);
}

// Of a file that must have exactly one.
inline Game game_in(std::string_view file,
                    const draughts::Variant* fallback = &draughts::english) {
  const auto games = games_in(file, fallback);
  if (games.size() == 1) return games.front();
  return {.fault = std::to_string(games.size()) + " games"};
}

// Each game's main line, or "faulty".
inline std::vector<std::string> lines_in(std::string_view file,
                                         const draughts::Variant* fallback = &draughts::english) {
  std::vector<std::string> lines;
  for (const Game& game : games_in(file, fallback)) {
    lines.push_back(game.fault.empty() ? game.moves : "faulty");
  }
  return lines;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace crownhead::pdn
