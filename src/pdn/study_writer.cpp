#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "draughts/fen.hpp"
#include "draughts/notation.hpp"
#include "pdn/comment.hpp"
#include "pdn/limits.hpp"
#include "pdn/movetext.hpp"
#include "pdn/study.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using Node = Study::Node;

struct Place {
  Position position;
  std::optional<std::size_t> next;
  std::vector<std::size_t> branches;
};

Error no_tree() { return {"bad_pdn", "The moves do not form a tree."}; }

Result<Position> position_at(const Variant& variant, const Node& node, const Position& before) {
  if (node.move.empty()) {
    const auto reading = read_fen(variant, node.fen);
    if (!reading) return reading.error();
    return reading->position;
  }
  const auto move = read_move(variant, before, node.move);
  if (!move) return move.error();
  return play(variant, before, *move);
}

Result<std::vector<Place>> places_of(const Study& study) {
  if (study.nodes.empty() || !study.nodes.front().move.empty()) return no_tree();
  std::vector<Place> places(study.nodes.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Node& node = study.nodes[index];
    if (node.parent >= std::max(index, std::size_t{1})) return no_tree();
    Place& parent = places[node.parent];
    const auto position = position_at(*study.variant, node, parent.position);
    if (!position) return position.error();
    places[index].position = *position;
    if (index == 0) continue;
    if (!node.branches && parent.next) return no_tree();
    if (node.branches) parent.branches.push_back(index);
    if (!node.branches) parent.next = index;
  }
  return places;
}

std::string tags_of(const Study& study, const Position& start) {
  const Variant& variant = *study.variant;
  std::string text;
  for (const Study::Tag& tag : study.tags) text += tag_line(tag.name, tag.value);
  const auto is_game_type = [](const auto& tag) {
    return equal_ignoring_case(tag.name, "GameType");
  };
  if (std::ranges::none_of(study.tags, is_game_type)) {
    text += tag_line("GameType", std::to_string(game_type_number(variant)));
  }
  const bool is_usual = start == start_position(variant) && study.nodes.front().ply == 0;
  return is_usual ? text : text + tag_line("FEN", write_fen(variant, start));
}

// Only the first mark can touch the move, and the star of a forced move must.
std::string marked_move(const Node& node) {
  std::string text = node.move;
  if (std::ranges::count(node.marks, "*") > 0) text += '*';
  for (const std::string& mark : node.marks) {
    if (mark == "*") continue;
    const bool touches = is_digit(text.back()) && text.find(' ') == std::string::npos &&
                         mark.find_first_of("!?") != std::string::npos;
    text += touches ? mark : ' ' + mark;
  }
  return text;
}

class StudyWriter {
 public:
  StudyWriter(const Study& study, const std::vector<Place>& places)
      : nodes_(study.nodes), places_(places), text_(tags_of(study, places[0].position) + "\n") {}

  Result<std::string> write() {
    put_comment(nodes_[0]);
    if (!put_sequel(0, 0)) {
      return Error{"bad_pdn", "Variations are nested deeper than the limit of " +
                                  std::to_string(max_variation_depth) + "."};
    }
    put("*");
    if (text_.size() > max_game_bytes) {
      return Error{"bad_pdn", "The game is longer than the limit of " +
                                  std::to_string(max_game_bytes >> 20) + " MiB."};
    }
    return text_ + "\n";
  }

 private:
  // False if it is too deep. A variation follows the move that it replaces, if there is one.
  bool put_sequel(std::size_t index, std::size_t depth) {
    for (;;) {
      const Place& place = places_[index];
      const bool has_move = place.next && !nodes_[*place.next].move.empty();
      if (has_move) put_node(*place.next);
      for (const std::size_t branch : place.branches) {
        if (depth == max_variation_depth) return false;
        opening_ = "(";
        needs_number_ = true;
        put_node(branch);
        if (!put_sequel(branch, depth + 1)) return false;
        text_ += ')';
        needs_number_ = true;
      }
      if (!place.next) return true;
      if (!has_move) put_node(*place.next);
      index = *place.next;
    }
  }

  void put_node(std::size_t index) {
    const Node& node = nodes_[index];
    put_words(trimmed(node.lead));
    if (node.move.empty()) {
      put("/FEN \"" + node.fen + "\"/");
    } else {
      const std::size_t ply = nodes_[node.parent].ply;
      put((needs_number_ || ply % 2 == 0 ? number_of_ply(ply) : "") + marked_move(node));
    }
    needs_number_ = node.move.empty();
    put_comment(node);
  }

  void put_comment(const Node& node) {
    std::string words = node.commands;
    append_words(words, node.comment);
    put_words(words);
  }

  void put_words(std::string_view words) {
    if (words.empty()) return;
    put(in_braces(words));
    needs_number_ = true;
  }

  void put(const std::string& words) {
    append_wrapped(text_, opening_ + words);
    opening_.clear();
  }

  const std::vector<Node>& nodes_;
  const std::vector<Place>& places_;
  std::string text_;
  std::string opening_;  // a bracket that goes with the next words
  bool needs_number_ = true;
};

}  // namespace

Result<std::string> write_study(const Study& study) {
  const auto places = places_of(study);
  if (!places) return places.error();
  return StudyWriter(study, *places).write();
}

}  // namespace crownhead::pdn
