#include "games/records/study_writer.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "games/game/tags.hpp"
#include "games/records/aside.hpp"
#include "games/records/comment.hpp"
#include "games/records/limits.hpp"
#include "games/records/marks.hpp"
#include "games/records/movetext.hpp"

namespace crownhead::records {
namespace {

using Node = Study::Node;

struct Fork {
  std::optional<std::size_t> next;
  std::vector<std::size_t> branches;
};

// At the next space or line end, but never inside a command, or where the next line would open
// like a tag or an escape.
std::size_t end_of_word(std::string_view words) {
  bool is_in_command = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view rest = words.substr(at);
    is_in_command = rest.starts_with("[%") || (is_in_command && rest[0] != ']');
    const bool is_gap = rest[0] == ' ' && rest.find_first_not_of(" [%") == 1;
    if (rest[0] == '\n' || (is_gap && at > 0 && !is_in_command)) return at;
  }
  return words.size();
}

class MovetextWriter {
 public:
  MovetextWriter(const Page& page, std::span<const Node> nodes)
      : is_pgn_(page.manner == Manner::pgn),
        nodes_(nodes),
        forks_(nodes.size()),
        text_(page.tags + '\n') {
    for (std::size_t index = 1; index < nodes.size(); ++index) {
      Fork& fork = forks_[nodes[index].parent];
      if (nodes[index].branches) fork.branches.push_back(index);
      if (!nodes[index].branches) fork.next = index;
    }
  }

  // None if it is too deep.
  std::optional<std::string> write(std::string_view ending) {
    put_comment(nodes_[0]);
    if (!put_sequel(0, 0)) return std::nullopt;
    put(std::string(ending));
    return std::move(text_);
  }

 private:
  // A variation follows the move that it replaces, if there is one.
  bool put_sequel(std::size_t index, std::size_t depth) {
    for (;;) {
      const Fork& fork = forks_[index];
      const bool has_move = fork.next && !nodes_[*fork.next].move.empty();
      if (has_move) put_node(*fork.next);
      for (const std::size_t branch : fork.branches) {
        if (depth == max_variation_depth) return false;
        opening_ = "(";
        needs_number_ = true;
        if (is_pgn_ && !has_move) put_move(nodes_[index], "");
        put_node(branch);
        if (!put_sequel(branch, depth + 1)) return false;
        if (is_pgn_ && room_in(text_) == 0) text_ += '\n';
        text_ += ')';
        needs_number_ = true;
      }
      if (!fork.next) return true;
      if (!has_move) put_node(*fork.next);
      index = *fork.next;
    }
  }

  void put_node(std::size_t index) {
    const Node& node = nodes_[index];
    put_words(trimmed(node.lead));
    if (node.move.empty()) {
      put("/FEN \"" + node.fen + "\"/");
      needs_number_ = true;
    } else if (is_pgn_) {
      put_move(node, "");
      put_marks_as_numbers(node);
    } else {
      put_move(node, marks_text(node.marks));
    }
    put_comment(node);
  }

  void put_move(const Node& node, const std::string& marks) {
    const std::size_t ply = std::max(node.ply, 1U) - 1;
    const bool is_numbered = needs_number_ || ply % 2 == 0 || ply != nodes_[node.parent].ply;
    put((is_numbered ? number_of_ply(ply) : "") + node.move + marks);
    needs_number_ = false;
  }

  void put_marks_as_numbers(const Node& node) {
    for (const std::string& mark : node.marks) {
      if (const auto number = number_of_mark(mark)) put(*number);
    }
  }

  void put_comment(const Node& node) {
    std::string words = node.commands;
    for (const std::string& mark : node.marks) {
      if (is_pgn_ && !number_of_mark(mark)) append_words(words, mark);
    }
    append_words(words, node.comment);
    put_words(words);
  }

  void put_words(std::string_view words) {
    if (words.empty()) return;
    is_pgn_ ? put_wrapped(in_braces(words)) : put(in_braces(words));
    needs_number_ = true;
  }

  // The author's own line ends get one more, which `unwrapped` takes away.
  void put_wrapped(std::string_view words) {
    while (!words.empty()) {
      const std::size_t end = end_of_word(words);
      const bool is_escape = text_.ends_with('\n') && words.find_first_of("[%") == 0;
      put((is_escape ? " " : "") + std::string(words.substr(0, end)));
      words.remove_prefix(end);
      const std::size_t line_ends = std::min(words.find_first_not_of('\n'), words.size());
      if (line_ends > 0) text_.append(line_ends + 1, '\n');
      words.remove_prefix(std::min(std::max<std::size_t>(line_ends, 1), words.size()));
    }
  }

  void put(const std::string& words) {
    append_wrapped(text_, opening_ + words);
    opening_.clear();
  }

  bool is_pgn_;
  std::span<const Node> nodes_;
  std::vector<Fork> forks_;
  std::string text_;
  std::string opening_;  // a bracket that goes with the next words
  bool needs_number_ = true;
};

}  // namespace

Result<> check_tree(std::span<const Node> nodes) {
  const Error no_tree{"bad_record", "The moves do not form a tree."};
  if (nodes.empty() || !nodes.front().move.empty() || nodes.front().parent != 0) return no_tree;
  std::vector<bool> goes_on(nodes.size());
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const Node& node = nodes[index];
    if (node.parent >= index || (!node.branches && goes_on[node.parent])) return no_tree;
    if (!node.branches) goes_on[node.parent] = true;
  }
  return Done{};
}

void Page::add_tag(std::string_view name, std::string_view value) {
  if (const auto standard = standard_name(name)) {
    tags += game::tag_line(*standard, value);
  } else {
    asides.append("\n").append(name).append(": ").append(value);
  }
}

Result<std::string> write_game(const Page& page, std::span<const Node> nodes) {
  const auto text = MovetextWriter(page, nodes).write(page.ending);
  if (!text) return too_deep();
  if (text->size() > max_game_bytes) return too_long();
  const std::string below = aside_text(nodes[0].below);
  std::string game =
      aside_text(nodes[0].lead + page.asides) + *text + "\n" + (below.empty() ? "" : "\n" + below);
  // With a few of these in its tags or comments, a short game would be taken for a binary file.
  const auto is_control = [](unsigned char letter) {
    return letter < ' ' && letter != '\n' && letter != '\t';
  };
  std::ranges::replace_if(game, is_control, ' ');
  return game;
}

std::string unwrapped(std::string_view comment) {
  std::string words;
  for (std::size_t line_ends = 0; !comment.empty();) {
    const std::string_view line = take_until(comment, '\n');
    if (line_ends == 1 && !line.empty()) words += ' ';
    if (line_ends > 1 && !line.empty()) words.append(line_ends - 1, '\n');
    words += line;
    line_ends = line.empty() ? line_ends + 1 : 1;
  }
  return words;
}

}  // namespace crownhead::records
