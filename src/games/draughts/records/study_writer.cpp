#include "games/draughts/records/study_writer.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "games/draughts/records/game_type.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/full_id.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/game/tags.hpp"
#include "games/records/score.hpp"
#include "games/records/study_writer.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using records::Field;
using records::Study;

Result<Position> position_at(const Variant& variant, const Study::Node& node,
                             const Position& before) {
  if (node.move.empty()) {
    const auto reading = read_fen(variant, node.fen);
    if (!reading) return reading.error();
    return reading->position;
  }
  const auto move = read_move(variant, before, node.move);
  if (!move) return move.error();
  return play(variant, before, *move);
}

// The variant's usual one, unless a tag says more.
GameType type_of(const Study& study, const Variant& variant) {
  for (const Study::Tag& tag : study.tags) {
    if (records::field_named(tag.name) != Field::game_type) continue;
    if (const auto type = read_game_type(tag.value)) return *type;
  }
  return {&variant};
}

std::string respelt(const Variant& variant, const Variant& spelling, const std::string& move) {
  if (spelling.notation == variant.notation) return move;
  const char separator = move.find('x') == std::string::npos ? '-' : 'x';
  const auto stops = read_stops(variant, move);
  std::string text;
  for (const Square square : *stops) {
    if (!text.empty()) text += separator;
    text += square_name(spelling, square);
  }
  return text;
}

// The study's own rules are the only ones that its tags may name.
std::vector<Study::Tag> tags_naming(const Variant& variant, std::vector<Study::Tag> tags) {
  std::erase_if(tags, [&](const Study::Tag& tag) {
    return records::field_named(tag.name) == Field::house_rules &&
           (has_house_rules(variant) || with_tagged_rules(variant, tag.value) != nullptr);
  });
  name_variant(tags, variant);
  if (has_house_rules(variant)) {
    tags.push_back(
        {std::string(game::house_rules_tag), game::house_rules_value(house_rules_of(variant))});
  }
  return tags;
}

records::Page page_of(const Study& study, const Variant& variant) {
  const bool has_own_scoring = std::ranges::any_of(study.tags, [](const Study::Tag& tag) {
    return equal_ignoring_case(tag.name, "ResultFormat");
  });
  records::Page page{records::Manner::pdn};
  for (const Study::Tag& tag : tags_naming(variant, study.tags)) {
    const Field field = records::field_named(tag.name);
    std::string value = tag.value;
    if (field == Field::game_type) value = game_type_text(variant, tag.value);
    if (field == Field::result && !has_own_scoring) {
      value = records::standard_result(scoring_of(variant), tag.value);
    }
    page.add_tag(tag.name, value);
  }
  return page;
}

}  // namespace

Result<std::string> write_study(const Study& study) {
  const auto found = find_by_full_id(study.game);
  if (!found) return found.error();
  if (const auto tree = records::check_tree(study.nodes); !tree) return tree.error();
  const Variant& variant = **found;
  const GameType type = type_of(study, variant);
  Variant spelling = variant;  // only to name squares as the GameType tag does
  spelling.notation = type.notation;

  std::vector<Study::Node> nodes = study.nodes;
  std::vector<Position> positions(nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    Study::Node& node = nodes[index];
    const auto position = position_at(variant, node, positions[node.parent]);
    if (!position) return position.error();
    positions[index] = *position;
    if (node.move.empty()) node.fen = write_fen(spelling, *position);
    if (!node.move.empty()) node.move = respelt(variant, spelling, node.move);
  }

  records::Page page = page_of(study, variant);
  Position usual = start_position(variant);
  usual.turn = type.first;
  if (positions[0] != usual) page.add_tag("FEN", nodes[0].fen);
  return write_game(page, nodes);
}

}  // namespace crownhead::pdn
