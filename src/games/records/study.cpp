#include "games/records/study.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "games/records/aside.hpp"
#include "games/records/comment.hpp"
#include "games/records/marks.hpp"
#include "games/records/movetext.hpp"
#include "games/records/score.hpp"

namespace crownhead::records {
namespace {

using Node = Study::Node;

// The file's count starts at 2, with `1.`.
std::uint32_t ply_after(const Item& move) { return std::max(move.ply, 2U) - 1; }

// The tag is what counts, but a person should see both.
bool ending_contradicts_tag(const Record& record) {
  const Tag* const tag = record.find(Field::result);
  const auto ending = read_score(record.ending);
  return tag != nullptr && tag->written != "*" && ending != game::Score::unfinished &&
         ending != read_score(tag->written);
}

void name_seats_by_colour(std::vector<Study::Tag>& tags, game::Side first) {
  const auto has = [&](Field field) {
    return std::ranges::count(tags, field, &Study::Tag::field) > 0;
  };
  const bool has_seats = has(Field::first_player) || has(Field::second_player);
  if (!has_seats || has(Field::white) || has(Field::black)) return;
  for (Study::Tag& tag : tags) {
    const Field seat = field_named(std::string_view(tag.name).substr(0, 2));
    if (seat != Field::first_player && seat != Field::second_player) continue;
    tag.name.replace(0, 2, name_of(seat == Field::first_player ? first : opponent_of(first)));
    tag.field = field_named(tag.name);
  }
}

class TreeBuilder {
 public:
  TreeBuilder(const Record& record, std::span<const SpeltStep> steps, Numbering numbering)
      : record_(record),
        items_(record.items),
        numbering_(numbering),
        steps_(steps),
        step_of_item_(items_.size()),
        node_of_step_(steps_.size()) {
    for (std::uint32_t step = 1; step < steps_.size(); ++step) {
      step_of_item_[steps_[step].item] = step;
    }
  }

  std::vector<Node> grow() {
    nodes_.push_back({.ply = steps_.front().ply, .fen = steps_.front().fen});
    for (const std::string_view aside : record_.asides) append_asides(nodes_[0].lead, aside);
    follow(0, items_.size(), {.last = 0});
    std::string& last_words = nodes_[end_of_main_line()].comment;
    append_words(last_words, with_plain_braces(record_.unread));
    if (ending_contradicts_tag(record_)) append_words(last_words, record_.ending);
    for (Node& node : nodes_) node.commands = take_commands(node.comment);
    return std::move(nodes_);
  }

 private:
  struct Branch {
    std::optional<std::uint32_t> last;  // none until a variation's first move
    bool is_past_variation = false;
    std::string lead;  // words that wait for the next move
  };

  // Gives the words of a variation that has no move to hold them.
  std::string follow(std::size_t first, std::size_t end, Branch line) {
    std::size_t unplayed_from = first;
    for (std::size_t index = first; index < end; ++index) {
      const Item& item = items_[index];
      if (item.kind == Item::Kind::variation_start) {
        take_variation(index, line);
        index = item.end - 1;
      } else if (item.kind == Item::Kind::glyph) {
        take_glyph(item.text, line);
      } else if (item.kind == Item::Kind::comment) {
        say(with_plain_braces(item.text), line);
      } else if (step_of_item_[index] != 0) {
        add_node(step_of_item_[index], line);
        unplayed_from = steps_[step_of_item_[index]].last_item + std::size_t{1};
      } else if (item.kind != Item::Kind::variation_end && index >= unplayed_from) {
        say(unplayed(index, end), line);
        break;
      }
    }
    if (!line.last) return std::move(line.lead);
    append_words(nodes_[*line.last].comment, line.lead);
    return {};
  }

  void take_glyph(std::string_view glyph, Branch& line) {
    if (!line.last || nodes_[*line.last].move.empty()) return say(glyph, line);
    auto& marks = nodes_[*line.last].marks;
    auto mark = mark_of(glyph, marks);
    if (!mark) return say(glyph, line);
    marks.push_back(*std::move(mark));
  }

  void take_variation(std::size_t start, Branch& line) {
    std::size_t end = items_[start].end;
    if (items_[end - 1].kind == Item::Kind::variation_end) --end;
    const std::size_t first_node = nodes_.size();
    const std::string words = follow(start + 1, end, {});
    if (!words.empty()) say('(' + words + ')', line);
    // Only such a variation is written here again, to keep the words after it from the move.
    if (line.last && first_node < nodes_.size() && *line.last != 0) {
      const Node& last = nodes_[*line.last];
      line.is_past_variation |= !last.branches && nodes_[first_node].parent == last.parent;
    }
  }

  void say(std::string_view words, Branch& line) {
    const bool waits = !line.last || line.is_past_variation;
    append_words(waits ? line.lead : nodes_[*line.last].comment, words);
  }

  void add_node(std::uint32_t index, Branch& line) {
    const SpeltStep& step = steps_[index];
    const std::uint32_t parent = node_of_step_[step.previous];
    const bool is_move = !step.move.empty();
    Node node{
        .ply = is_move ? nodes_[parent].ply + 1 : step.ply, .move = step.move, .fen = step.fen};
    const Item& item = items_[step.item];
    if (is_move && item.is_numbered && numbering_ == Numbering::as_written) {
      node.ply = ply_after(item);
      const bool opens_play = nodes_[parent].move.empty() && line.last;
      if (opens_play) nodes_[parent].ply = node.ply - 1;
    }
    node.parent = parent;
    node.branches = !line.last;
    node.lead = std::move(line.lead);
    node_of_step_[index] = static_cast<std::uint32_t>(nodes_.size());
    line = {.last = node_of_step_[index]};
    nodes_.push_back(std::move(node));
  }

  std::string unplayed(std::size_t first, std::size_t end) const {
    std::string words;
    for (; first < end; ++first) {
      const Item& item = items_[first];
      if (item.kind == Item::Kind::move && item.is_numbered) {
        append_words(words, number_of_ply(ply_after(item) - 1));
      }
      append_words(words, with_plain_braces(item.text));
    }
    return words;
  }

  std::uint32_t end_of_main_line() const {
    std::uint32_t end = 0;
    for (std::uint32_t index = 1; index < nodes_.size(); ++index) {
      if (nodes_[index].parent == end && !nodes_[index].branches) end = index;
    }
    return end;
  }

  const Record& record_;
  const std::vector<Item>& items_;
  Numbering numbering_;
  std::span<const SpeltStep> steps_;
  std::vector<std::uint32_t> step_of_item_;  // 0 for one that was not played
  std::vector<std::uint32_t> node_of_step_;
  std::vector<Node> nodes_;
};

}  // namespace

std::vector<Study::Tag> study_tags(const Record& record, game::Side first) {
  const Field red = record.find(Field::black) == nullptr ? Field::black : Field::white;
  std::vector<Study::Tag> tags;
  for (const Tag& tag : record.tags) {
    const bool is_idle = tag.field == Field::game_type && &tag != record.find(Field::game_type);
    if (tag.field == Field::fen || is_idle) continue;
    tags.push_back(
        {std::string(tag.name), tag.value(), tag.field == Field::red ? red : tag.field});
  }
  name_seats_by_colour(tags, first);
  if (record.ending.empty() || record.ending == "*") return tags;

  const auto result = std::ranges::find(tags, Field::result, &Study::Tag::field);
  if (result == tags.end()) {
    tags.push_back({"Result", std::string(record.ending), Field::result});
  } else if (record.find(Field::result) == nullptr || result->value == "*") {
    result->value = record.ending;
  }
  return tags;
}

std::vector<Node> study_nodes(const Record& record, std::span<const SpeltStep> steps,
                              Numbering numbering) {
  return TreeBuilder(record, steps, numbering).grow();
}

std::vector<std::uint32_t> main_nodes_of(const Study& study) {
  std::vector<std::uint32_t> path{0};
  for (std::uint32_t index = 1; index < study.nodes.size(); ++index) {
    const Node& node = study.nodes[index];
    if (node.parent != path.back() || node.branches) continue;
    if (node.move.empty()) path.clear();
    path.push_back(index);
  }
  return path;
}

}  // namespace crownhead::records
