#include "games/catalogue/wasm/study_json.hpp"

#include "base/text.hpp"
#include "games/game/tags.hpp"
#include "games/records/clock.hpp"
#include "games/wasm/exchange.hpp"
#include "games/wasm/json.hpp"

namespace crownhead::wasm {
namespace {

using records::Field;
using records::Study;

std::string_view code_of(Field field) {
  switch (field) {
    case Field::event: return "event";
    case Field::site: return "site";
    case Field::round: return "round";
    case Field::date: return "date";
    case Field::white: return "white";
    case Field::black: return "black";
    case Field::result: return "result";
    case Field::game_type: return "gameType";
    default: return "other";
  }
}

std::string node_json(const Study::Node& node) {
  const auto clock = records::clock_in(node.commands);
  return json::object({
      {"parent", std::to_string(node.parent)},
      {"branches", json::boolean(node.branches)},
      {"ply", std::to_string(node.ply)},
      {"move", json::text(node.move)},
      {"fen", json::text(node.fen)},
      {"marks", json::array(node.marks, json::text)},
      {"lead", json::text(node.lead)},
      {"comment", json::text(node.comment)},
      {"commands", json::text(node.commands)},
      {"below", json::text(node.below)},
      {"clock", json::text(clock ? game::clock_face(*clock) : "")},
  });
}

std::string take_text(std::string_view& fields) { return std::string(take_until(fields, '\0')); }

std::uint32_t take_number(std::string_view& fields) {
  return static_cast<std::uint32_t>(number_in(take_until(fields, '\0')));
}

std::vector<std::string> take_marks(std::string_view& fields) {
  std::vector<std::string> marks;
  for (auto text = take_until(fields, '\0'); !text.empty();) {
    marks.emplace_back(take_until(text, ' '));
  }
  return marks;
}

}  // namespace

std::string tags_json(const std::vector<Study::Tag>& tags) {
  return json::array(tags, [](const Study::Tag& tag) {
    return json::object({
        {"name", json::text(tag.name)},
        {"value", json::text(tag.value)},
        {"field", json::text(code_of(tag.field))},
    });
  });
}

std::string study_json(const Study& study) {
  return json::object({
      {"game", json::text(study.game)},
      {"tags", tags_json(study.tags)},
      {"nodes", json::array(study.nodes, node_json)},
  });
}

Study study_from_fields(std::string_view game, std::string_view fields) {
  Study study{.game = std::string(game)};
  for (std::uint32_t left = take_number(fields); left > 0 && !fields.empty(); --left) {
    study.tags.push_back({.name = take_text(fields), .value = take_text(fields)});
  }
  while (!fields.empty()) {
    study.nodes.push_back({
        .parent = take_number(fields),
        .branches = take_number(fields) != 0,
        .ply = take_number(fields),
        .move = take_text(fields),
        .fen = take_text(fields),
        .marks = take_marks(fields),
        .lead = take_text(fields),
        .comment = take_text(fields),
        .commands = take_text(fields),
        .below = take_text(fields),
    });
  }
  return study;
}

}  // namespace crownhead::wasm
