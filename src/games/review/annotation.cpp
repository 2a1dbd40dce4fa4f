#include "games/review/annotation.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "games/records/comment.hpp"
#include "games/records/movetext.hpp"
#include "games/review/erasure.hpp"

namespace crownhead::review {
namespace {

using records::Study;
using Node = Study::Node;

std::string counted(int count, const std::string& one, const std::string& many) {
  return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

std::string in_units(Score score) {
  const int size = std::abs(score);
  return (score < 0 ? "-" : "") + std::to_string(size / 100) + '.' +
         std::to_string(100 + size % 100).substr(1);
}

// As other programs write it: in men or pawns, or `#` and the moves to a forced end.
std::string eval_command(Score for_white) {
  constexpr Score far_win = 9900;
  const int plies = engine::plies_to_end(for_white);
  if (!engine::is_decisive(for_white) || plies > 1000) {
    return "[%eval " + in_units(std::clamp(for_white, -far_win, far_win)) + ']';
  }
  return (for_white > 0 ? "[%eval #" : "[%eval #-") + std::to_string(plies / 2) + ']';
}

std::string standing(Score for_white) {
  if (engine::is_decisive(for_white)) return for_white > 0 ? "White wins" : "Black wins";
  return (for_white > 0 ? "+" : "") + in_units(for_white);
}

std::string words_for(const Shot& shot) {
  if (shot.wins) return "a shot that wins the game";
  return "a shot that gives " + counted(shot.given, "piece", "pieces") + " for " +
         std::to_string(shot.taken) + (shot.crowns ? " and a king" : "");
}

std::string numbered(const std::vector<std::string>& moves, std::size_t ply) {
  std::string text;
  for (const std::string& move : moves) {
    records::append_words(
        text, (text.empty() || ply % 2 == 0 ? records::number_of_ply(ply) : "") + move);
    ++ply;
  }
  return text;
}

// Of a move that is made after `ply` others.
std::string comment_on(const Finding& finding, std::size_t ply) {
  const auto mate_in = [](int moves) { return "mate in " + std::to_string(moves); };
  const std::string answer = ": " + numbered(finding.answer, ply + 1) + '.';
  const std::string best = ": " + numbered(finding.best, ply) + '.';
  const Cause& cause = finding.cause;

  std::string text(name_of(finding.grade));
  text += " (" + standing(for_white(finding.before, finding.mover).score) + " to " +
          standing(for_white(finding.after, finding.mover).score) + ").";
  if (cause.allowed) {
    text += " It allows " + words_for(*cause.allowed) + answer;
  } else if (cause.allowed_mate > 0) {
    text += " It allows " + mate_in(cause.allowed_mate) + answer;
  } else if (cause.dropped > 0) {
    text += " It loses " + counted(cause.dropped, "piece", "pieces") + answer;
  } else if (cause.loses_material) {
    text += " It loses material" + answer;
  }
  if (cause.missed) return text + " It misses " + words_for(*cause.missed) + best;
  if (cause.missed_mate > 0) return text + " It misses " + mate_in(cause.missed_mate) + best;
  return text + " Best was " + finding.best.front() + '.';
}

void add_variation(Study& study, std::uint32_t fork, const std::vector<std::string>& moves) {
  const auto is_twin = [&](const Node& node) {
    return node.parent == fork && node.move == moves.front();
  };
  if (std::ranges::any_of(study.nodes, is_twin)) return;
  std::uint32_t parent = fork;
  for (const std::string& move : moves) {
    study.nodes.push_back({.parent = parent,
                           .branches = parent == fork,
                           .ply = study.nodes[parent].ply + 1,
                           .move = move,
                           .commands = parent == fork ? line_label(moves.size()) : ""});
    parent = static_cast<std::uint32_t>(study.nodes.size() - 1);
  }
}

void add_eval(Node& node, Score for_white) {
  if (node.commands.find(eval_opening) != std::string::npos) {
    records::append_words(node.commands, own_eval_label);
  } else if (std::abs(for_white) < engine::win_in(1)) {
    records::append_words(node.commands, eval_command(for_white));
  }
}

// The author's own judgement of a move stands.
void add_mark(Node& node, std::string_view mark) {
  const auto is_judgement = [](const std::string& own) {
    return own.find_first_of("!?") != std::string::npos;
  };
  if (std::ranges::any_of(node.marks, is_judgement)) return;
  node.marks.emplace(node.marks.begin(), mark);
  records::append_words(node.commands, mark_label(mark));
}

void add_summary(Study& study, Node& start, std::span<const Finding> findings) {
  std::string text;
  for (const Side side : {Side::white, Side::black}) {
    const Tally tally = tally_of(side, findings);
    if (!tally.accuracy) continue;
    const std::string accuracy = std::to_string(*tally.accuracy);
    study.tags.push_back({accuracy_tag(side), accuracy});
    records::append_words(text, std::string(name_of(side)) + ' ' + accuracy + "% accurate, " +
                                    counted(tally.inaccuracies, "inaccuracy", "inaccuracies") +
                                    ", " + counted(tally.mistakes, "mistake", "mistakes") + ", " +
                                    counted(tally.blunders, "blunder", "blunders") + '.');
  }
  if (!text.empty()) records::append_words(start.comment, as_remark(text));
}

}  // namespace

MainLine main_line_of(const Study& study) {
  const auto path = main_nodes_of(study);
  MainLine line{study.nodes[path.front()].fen};
  for (const std::uint32_t index : path)
    records::append_words(line.moves, study.nodes[index].move);
  return line;
}

Study annotated(Study study, std::span<const Finding> findings, std::string_view engine_name) {
  if (findings.empty()) return study;
  erase_review(study);
  const auto path = main_nodes_of(study);
  study.tags.push_back({std::string(engine_tag), std::string(engine_name)});
  add_summary(study, study.nodes[path.front()], findings);

  for (std::size_t ply = 0; ply < findings.size(); ++ply) {
    const Finding& finding = findings[ply];
    Node& node = study.nodes[path[ply + 1]];
    add_eval(node, for_white(finding.after, finding.mover).score);
    if (!is_error(finding.grade)) continue;
    add_mark(node, mark_of(finding.grade));
    records::append_words(node.comment, as_remark(comment_on(finding, node.ply - 1)));
    add_variation(study, path[ply], finding.best);
  }
  return study;
}

}  // namespace crownhead::review
