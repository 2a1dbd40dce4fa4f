#include "games/draughts/records/writer.hpp"

#include "games/draughts/records/game_type.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/game/tags.hpp"
#include "games/records/clock.hpp"
#include "games/records/movetext.hpp"
#include "games/records/score.hpp"
#include "games/records/scoresheet.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;

std::string tags_of(const game::Scoresheet& sheet, const Variant& variant, const Position& start) {
  std::string text;
  const auto add = [&](std::string_view name, std::string_view value) {
    text += game::tag_line(name, value.empty() ? "?" : value);
  };
  const auto player = [&](Side side) { return sheet.players[index_of(seat_of(variant, side))]; };

  add("Event", sheet.event);
  add("Site", sheet.site);
  add("Date", records::date_text(sheet.started));
  add("Round", sheet.round);
  for (const Side side : {Side::white, Side::black}) add(name_of(side), player(side).name);
  add("Result", score_text(scoring_of(variant), sheet.score));
  const records::Study::Tag naming = naming_tag(variant);
  add(naming.name, naming.value);
  if (has_house_rules(variant)) {
    add(game::house_rules_tag, game::house_rules_value(house_rules_of(variant)));
  }
  if (start != start_position(variant)) add("FEN", write_fen(variant, start));
  for (const Side side : {Side::white, Side::black}) {
    const auto rating = player(side).rating;
    if (rating) add(std::string(name_of(side)) + "Rating", std::to_string(*rating));
  }
  if (sheet.started) {
    add("UTCDate", records::date_text(sheet.started));
    add("UTCTime", records::time_text(*sheet.started));
  }
  if (sheet.clock) add("TimeControl", records::time_control_text(*sheet.clock));
  add("PlyCount", std::to_string(sheet.moves.size()));
  if (!sheet.termination.empty()) add("Termination", sheet.termination);
  return text;
}

Result<Position> start_of(const game::Scoresheet& sheet, const Variant& variant) {
  if (sheet.fen.empty()) return start_position(variant);
  const auto reading = read_fen(variant, sheet.fen);
  if (!reading) return reading.error();
  return reading->position;
}

}  // namespace

Result<std::string> write(const game::Scoresheet& sheet) {
  auto found = find_variant(sheet.game);
  if (found) found = with_house_rules(**found, sheet.options);
  if (!found) return found.error();
  const Variant& variant = **found;
  const auto start = start_of(sheet, variant);
  if (!start) return start.error();

  std::string text = tags_of(sheet, variant, *start) + "\n";
  Position position = *start;
  std::size_t ply = position.turn == variant.first ? 0 : 1;
  bool follows_move = false;
  for (const auto& [written, left] : sheet.moves) {
    const auto move = read_move(variant, position, written);
    if (!move) return move.error();

    std::string words;
    if (ply % 2 == 0 || !follows_move) words = records::number_of_ply(ply);
    words += move_text(variant, position, *move);
    if (left) words += " {" + records::clock_command(*left) + "}";
    records::append_wrapped(text, words);

    position = play(variant, position, *move);
    follows_move = true;
    ++ply;
  }
  records::append_wrapped(text, "*");
  return text + "\n\n";
}

}  // namespace crownhead::pdn
