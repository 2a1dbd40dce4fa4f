#include "games/chess/records/writer.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/chess/records/checker.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/chess/rules/spelling.hpp"
#include "games/records/clock.hpp"
#include "games/records/comment.hpp"
#include "games/records/date.hpp"
#include "games/records/score.hpp"
#include "games/records/scoresheet.hpp"
#include "games/records/study_writer.hpp"

namespace crownhead::pgn {
namespace {

using records::Study;

struct RosterTag {
  std::string_view name;
  records::Field field;
  std::string_view unknown = "?";
};

// The standard's Seven Tag Roster.
constexpr auto roster = std::to_array<RosterTag>({
    {"Event", records::Field::event},
    {"Site", records::Field::site},
    {"Date", records::Field::date, R"(????.??.??)"},
    {"Round", records::Field::round},
    {"White", records::Field::white},
    {"Black", records::Field::black},
    {"Result", records::Field::result, "*"},
});

bool first_line_has_null_move(const std::vector<Study::Node>& nodes) {
  for (std::uint32_t index = 1, last = 0; index < nodes.size(); ++index) {
    if (index > 1 && (nodes[index].parent != last || nodes[index].branches)) continue;
    if (chess::is_null_move(nodes[index].move)) return true;
    last = index;
  }
  return false;
}

// Spelt in SAN and numbered by their positions.
Result<std::vector<Study::Node>> spelt_nodes(chess::Variant variant,
                                             std::vector<Study::Node> nodes) {
  const auto start = read_fen(variant, nodes[0].fen);
  if (!start) return start.error();
  nodes[0].fen = write_fen(*start);
  nodes[0].ply = start->ply;
  // A variation needs a move to replace.
  const auto opens_game = [](const Study::Node& node) {
    return node.parent == 0 && !node.branches;
  };
  if (nodes.size() > 1 && std::none_of(nodes.begin() + 1, nodes.end(), opens_game)) {
    nodes[1].branches = first_line_has_null_move(nodes);
  }

  std::vector<chess::Position> positions(nodes.size(), *start);
  std::uint32_t main_line = 0;
  for (std::uint32_t index = 1; index < nodes.size(); ++index) {
    Study::Node& node = nodes[index];
    const chess::Position& before = positions[node.parent];
    const auto move = read_move_or_null(before, node.move);
    if (!move) return move.error();
    if (node.parent == main_line && !node.branches) main_line = index;
    if (index == main_line && *move == chess::null_move) return null_move_in_game();
    positions[index] = play(before, *move);
    node.move = san_of(before, *move);
    node.ply = positions[index].ply;
  }
  return nodes;
}

// PGN has only four results.
std::string_view result_text(std::string_view written) {
  const auto score = records::read_score(written).value_or(game::Score::unfinished);
  if (score == game::Score::both_lose) return "*";
  return score_text(records::Scoring::one_point, score);
}

// A whole date goes into the standard's form. Any other stays as it was typed.
std::string standard_date(const std::string& written) {
  const auto date = records::read_date(written);
  const auto other = records::read_date(written, records::DateOrder::month_first);
  const bool is_sure = date && date->is_exact && (!other || other == date);
  const bool says_more = std::ranges::count_if(written, is_digit) > 8;
  return is_sure && !says_more ? records::date_text(date->day) : written;
}

// The roster, and then the rest in ASCII order. A result that says more than PGN can is left in
// `odd_result`.
records::Page page_of(std::vector<Study::Tag> tags, std::string& odd_result) {
  records::Page page{records::Manner::pgn};
  for (const auto& [name, field, unknown] : roster) {
    const auto is_it = [&](const Study::Tag& tag) {
      return records::field_named(tag.name) == field;
    };
    const auto tag = std::ranges::find_if(tags, is_it);
    std::string value(tag == tags.end() || tag->value.empty() ? unknown : tag->value);
    if (tag != tags.end()) tags.erase(tag);
    if (field == records::Field::date) value = standard_date(value);
    if (field == records::Field::result) {
      page.ending = result_text(value);
      if (standard_result(records::Scoring::one_point, value) != page.ending) odd_result = value;
      value = page.ending;
    }
    page.add_tag(name, value);
  }
  std::multimap<std::string, const Study::Tag*> by_name;
  for (const Study::Tag& tag : tags)
    by_name.emplace(records::standard_name(tag.name).value_or(""), &tag);
  for (const auto& [name, tag] : by_name) {
    // A second one of the roster would open another game.
    if (std::ranges::count(roster, records::field_named(tag->name), &RosterTag::field) == 0) {
      page.add_tag(tag->name, tag->value);
    } else if (!tag->value.empty()) {
      page.asides += "\n" + tag->name + ": " + tag->value;
    }
  }
  return page;
}

// The standard's words for the site's reasons.
std::string_view termination_of(const game::Scoresheet& sheet) {
  if (sheet.termination == "timeout") return "time forfeit";
  if (sheet.termination == "adjudication") return "adjudication";
  if (sheet.termination.empty()) return "unterminated";
  const bool was_cancelled = sheet.score == game::Score::unfinished;
  return was_cancelled || sheet.termination == "abandonment" ? "abandoned" : "normal";
}

std::vector<Study::Tag> tags_of(const game::Scoresheet& sheet) {
  std::vector<Study::Tag> tags{
      {"Event", sheet.event},
      {"Site", sheet.site},
      {"Date", records::date_text(sheet.started)},
      {"Result", std::string(score_text(records::Scoring::one_point, sheet.score))},
      {"Termination", std::string(termination_of(sheet))},
  };
  for (const game::Side side : {game::Side::white, game::Side::black}) {
    const auto& [name, rating] = sheet.players[static_cast<std::size_t>(side)];
    tags.push_back({std::string(name_of(side)), name});
    if (rating) tags.push_back({std::string(name_of(side)) + "Elo", std::to_string(*rating)});
  }
  if (!sheet.round.empty()) tags.push_back({"Round", sheet.round});
  if (sheet.started) {
    tags.push_back({"UTCDate", records::date_text(sheet.started)});
    tags.push_back({"UTCTime", records::time_text(*sheet.started)});
  }
  if (sheet.clock) tags.push_back({"TimeControl", records::time_control_text(*sheet.clock)});
  return tags;
}

}  // namespace

Result<std::string> write_study(const Study& study) {
  const auto variant = chess::variant_with_id(study.game);
  if (!variant) return Error{"unknown_game", "PGN is for chess and Chess960."};
  if (const auto tree = records::check_tree(study.nodes); !tree) return tree.error();
  auto nodes = spelt_nodes(*variant, study.nodes);
  if (!nodes) return nodes.error();

  std::vector<Study::Tag> tags = study.tags;
  const std::string& fen = nodes->front().fen;
  if (variant == chess::Variant::chess960) tags.push_back({"Variant", "Chess960"});
  if (variant == chess::Variant::chess960 || fen != write_fen(chess::start_position())) {
    tags.insert(tags.end(), {{"FEN", fen}, {"SetUp", "1"}});
  }
  std::string odd_result;
  const records::Page page = page_of(std::move(tags), odd_result);
  records::append_words((*nodes)[main_nodes_of(study).back()].comment, odd_result);
  return write_game(page, *nodes);
}

Result<std::string> write(const game::Scoresheet& sheet) {
  Study study{sheet.game, tags_of(sheet), {{.fen = sheet.fen}}};
  for (const auto& [text, left] : sheet.moves) {
    study.nodes.push_back({.parent = static_cast<std::uint32_t>(study.nodes.size() - 1),
                           .move = text,
                           .commands = left ? records::clock_command(*left) : ""});
  }
  const auto text = write_study(study);
  return text ? *text + '\n' : text;
}

}  // namespace crownhead::pgn
