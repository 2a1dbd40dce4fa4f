#include "games/review/erasure.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/records/comment.hpp"

namespace crownhead::review {
namespace {

using records::Study;
using Node = Study::Node;

constexpr std::string_view remark_opening = "[Review: ";
constexpr std::string_view label_opening = "[%review ";

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

// Each stretch from `opening` to the next closing bracket.
void erase_bracketed(std::string& text, std::string_view opening) {
  std::string kept;
  std::string_view rest = text;
  for (std::size_t start = rest.find(opening); start != rest.npos; start = rest.find(opening)) {
    const std::size_t end = rest.find(']', start);
    if (end == rest.npos) break;
    records::append_words(kept, rest.substr(0, start));
    rest.remove_prefix(end + 1);
  }
  if (rest.size() == text.size()) return;
  records::append_words(kept, rest);
  text = std::move(kept);
}

void erase_notes(Node& node, bool was_reviewed) {
  std::erase_if(node.marks,
                [&](const auto& mark) { return has(node.commands, mark_label(mark)); });
  if (was_reviewed && !has(node.commands, own_eval_label)) {
    erase_bracketed(node.commands, eval_opening);
  }
  erase_bracketed(node.commands, label_opening);
  if (was_reviewed) erase_bracketed(node.comment, remark_opening);
}

// By node: whether it opens a variation that is just as a review left it.
std::vector<bool> untouched_lines(const std::vector<Node>& nodes) {
  // The length of the line from each node, if what follows the node is plain moves and no fork.
  std::vector<std::optional<std::size_t>> plies(nodes.size(), 1);
  std::vector<bool> is_untouched(nodes.size());
  for (std::size_t index = nodes.size() - 1; index > 0; --index) {
    const Node& node = nodes[index];
    const bool is_bare =
        plies[index] && node.marks.empty() && node.lead.empty() && node.comment.empty();
    is_untouched[index] = is_bare && node.branches && node.commands == line_label(*plies[index]);
    auto& above = plies[node.parent];
    const bool goes_on = is_bare && !node.branches && node.commands.empty() && above;
    above = goes_on ? std::optional(*plies[index] + 1) : std::nullopt;
  }
  return is_untouched;
}

}  // namespace

std::string accuracy_tag(game::Side side) { return std::string(name_of(side)) + "Accuracy"; }

std::string as_remark(std::string_view words) {
  return std::string(remark_opening).append(words) + ']';
}

std::string mark_label(std::string_view mark) {
  return std::string(label_opening).append(mark) + ']';
}

std::string line_label(std::size_t plies) { return mark_label("line " + std::to_string(plies)); }

void erase_review(Study& study) {
  const bool was_reviewed =
      std::erase_if(study.tags, [](const Study::Tag& tag) { return tag.name == engine_tag; }) > 0;
  std::erase_if(study.tags, [](const Study::Tag& tag) {
    return tag.name == accuracy_tag(game::Side::white) ||
           tag.name == accuracy_tag(game::Side::black);
  });

  std::vector<bool> is_erased = untouched_lines(study.nodes);
  std::vector<std::uint32_t> new_index(study.nodes.size());
  std::vector<Node> kept;
  for (std::size_t index = 0; index < study.nodes.size(); ++index) {
    Node& node = study.nodes[index];
    if (is_erased[node.parent]) is_erased[index] = true;
    if (is_erased[index]) continue;
    new_index[index] = static_cast<std::uint32_t>(kept.size());
    node.parent = new_index[node.parent];
    erase_notes(node, was_reviewed);
    kept.push_back(std::move(node));
  }
  study.nodes = std::move(kept);
}

}  // namespace crownhead::review
