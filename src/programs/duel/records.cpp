#include "programs/duel/records.hpp"

#include <fmt/core.h>

#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/format.hpp"
#include "games/draughts/records/writer.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/position_history.hpp"
#include "games/records/reader.hpp"

namespace crownhead::duel {
namespace {

using namespace engine;

Error bad_opening(std::size_t line, std::string_view message) {
  return {"bad_openings", fmt::format("line {}: {}", line, message)};
}

Line main_line_of(const Variant& variant, const pdn::Replay& replay) {
  Line line(variant);
  for (const pdn::Step& step : std::span(replay.steps).first(replay.main_line_end)) {
    if (step.move) {
      line.play(*step.move);
    } else {
      line = Line(variant, step.position);
    }
  }
  return line;
}

bool is_over(const Line& line) { return history_of(line).outcome().has_value(); }

// The mover's first. Two builds of one engine are told apart by their places in the duel.
std::array<std::string, 2> names_of(const DuelGame& played) {
  auto names = played.game.names;
  if (names[0].empty()) names[0] = played.mover.title;
  if (names[1].empty()) names[1] = played.other.title;
  if (names[0] != names[1]) return names;
  const std::size_t first = played.number % 2 == 1 ? 0 : 1;
  names[first] += ", first";
  names[1 - first] += ", second";
  return names;
}

}  // namespace

Result<std::vector<Line>> read_openings(const Variant& variant, std::string_view text) {
  const auto positions = records::positions_as_games(pdn::format, text);
  records::Reader reader(pdn::format.grammar, positions ? std::string_view(*positions) : text);
  pdn::Checker checker(&variant);
  std::vector<Line> openings;
  while (const records::Record* record = reader.next()) {
    const pdn::Replay& replay = checker.check(*record);
    if (replay.type && replay.game != variant.id) {
      return bad_opening(record->line,
                         fmt::format("This opening is for {}, not {}.", replay.game, variant.id));
    }
    if (replay.has_house_rules) return bad_opening(record->line, "This game has house rules.");
    if (replay.fault) return bad_opening(replay.fault->line, replay.fault->error.message);
    openings.push_back(main_line_of(variant, replay));
    if (is_over(openings.back())) return bad_opening(record->line, "This game is already over.");
  }
  if (reader.refusal()) return Error{"bad_openings", reader.refusal()->message};
  if (openings.empty()) return Error{"bad_openings", "It has no openings."};
  return openings;
}

std::string pdn_of(const DuelGame& played) {
  const Game& game = played.game;
  const Variant& variant = game.line.variant();
  const Position& start = game.line.start();
  game::Scoresheet sheet{
      .game = std::string(variant.id),
      .fen = start == start_position(variant) ? "" : write_fen(variant, start),
      .event = fmt::format("Duel, game {}", played.number),
      .started = game.started,
      .score = game::Score::draw,
      .termination = std::string(game.ending),
  };
  for (std::string& text : Line(variant, start).texts_of(game.line.moves())) {
    sheet.moves.push_back({std::move(text)});
  }
  const Seat mover = seat_of(variant, game.mover);
  const Seat other = seat_of(variant, opponent_of(game.mover));
  const auto names = names_of(played);
  sheet.players[index_of(mover)].name = names[0];
  sheet.players[index_of(other)].name = names[1];
  if (game.outcome != Outcome::draw) {
    sheet.score = game::score_of(game.outcome == Outcome::win ? mover : other);
  }
  return *pdn::write(sheet);
}

}  // namespace crownhead::duel
