#include "games/chess/engine/uci.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"

namespace crownhead::chess {
namespace {

std::string_view take_word(std::string_view& words) {
  words = trimmed(words);
  const std::string_view word(words.begin(), std::ranges::find_if(words, is_space));
  words.remove_prefix(word.size());
  return word;
}

template <typename Number>
Number take_number(std::string_view& words) {
  std::string_view word = take_word(words);
  if (word.starts_with('+')) word.remove_prefix(1);
  return parse_number<Number>(word).value_or(0);
}

// `cp 35`, or `mate -3` in moves.
engine::Score take_score(std::string_view& words) {
  constexpr int longest_mate = 500;
  const bool is_mate = take_word(words) == "mate";
  const int number = take_number<int>(words);
  if (!is_mate) return std::clamp(number, -engine::best_guess, engine::best_guess);
  const int moves = std::clamp(number, -longest_mate, longest_mate);
  return moves > 0 ? engine::win_in(2 * moves - 1) : engine::loss_in(-2 * moves);
}

// As far as they are legal.
std::vector<Move> take_moves(std::string_view& words, Position position) {
  std::vector<Move> moves;
  for (;;) {
    std::string_view rest = words;
    const auto move = read_move(position, take_word(rest));
    if (!move) return moves;
    moves.push_back(*move);
    position = play(position, *move);
    words = rest;
  }
}

}  // namespace

std::vector<std::string> commands_for(const Search& search) {
  const bool is_chess960 = search.variant == Variant::chess960;
  std::vector<std::string> commands{
      std::string("setoption name UCI_Chess960 value ") + (is_chess960 ? "true" : "false"),
      "setoption name MultiPV value " + std::to_string(search.lines),
  };
  if (search.is_fresh) commands.emplace_back("ucinewgame");

  std::string position = "position fen " + write_fen(search.history.root());
  if (!search.history.moves().empty()) position += " moves";
  for (const Move& move : search.history.moves()) {
    position += ' ' + uci_text_of(search.variant, move);
  }
  std::string go = "go";
  if (search.depth) go += " depth " + std::to_string(*search.depth);
  if (search.nodes) go += " nodes " + std::to_string(*search.nodes);
  if (search.time) go += " movetime " + std::to_string(std::max(*search.time, 1ms).count());
  commands.insert(commands.end(), {position, go});
  return commands;
}

Listener::Listener(const Search& search) : Listener(search.history.position()) {
  if (!search.compares_lines || search.lines == 1) return;
  compared_ = std::min<std::size_t>(search.lines, legal_moves(position_).size());
}

Result<Listener::News> Listener::hear(std::string_view line) {
  const std::string_view topic = take_word(line);
  if (topic == "bestmove") return hear_best_move(take_word(line));
  return topic == "info" ? hear_info(line) : News::none;
}

Listener::News Listener::hear_info(std::string_view words) {
  std::optional<engine::Score> score;
  std::vector<Move> moves;
  std::size_t place = 1;
  int depth = report_.depth;
  bool is_bound = false;
  for (auto word = take_word(words); !word.empty() && word != "string"; word = take_word(words)) {
    if (word == "depth") depth = take_number<int>(words);
    if (word == "nodes") report_.nodes = take_number<std::uint64_t>(words);
    if (word == "multipv") place = take_number<std::size_t>(words);
    if (word == "score") score = take_score(words);
    if (word == "lowerbound" || word == "upperbound") is_bound = true;
    if (word == "pv") moves = take_moves(words, position_);
  }
  if (!score || moves.empty() || place == 0) return News::none;
  Candidate candidate{*score, std::move(moves)};
  if (compared_ > 0) return is_bound ? News::none : gather(std::move(candidate), place, depth);
  if (place > report_.lines.size() + 1) return News::none;
  if (is_bound) {
    if (place == 1) unfinished_ = std::move(candidate);
    return News::none;
  }
  report_.lines.resize(std::max(report_.lines.size(), place));
  report_.lines[place - 1] = std::move(candidate);
  if (place > 1) return News::none;
  report_.depth = depth;
  return News::best_line;
}

Listener::News Listener::gather(Candidate candidate, std::size_t place, int depth) {
  if (place == 1) gathered_ = {.depth = depth};
  std::vector<Candidate>& lines = gathered_.lines;
  const auto move_of = [](const Candidate& line) { return line.moves.front(); };
  const bool is_next = depth == gathered_.depth && place == lines.size() + 1;
  if (!is_next || std::ranges::count(lines, move_of(candidate), move_of) > 0) return News::none;
  const auto rank =
      std::ranges::upper_bound(lines, candidate.score, std::greater(), &Candidate::score);
  lines.insert(rank, std::move(candidate));
  if (lines.size() != compared_) return News::none;
  report_.lines = lines;
  report_.depth = depth;
  return News::best_line;
}

Result<Listener::News> Listener::hear_best_move(std::string_view text) {
  const auto move = read_move(position_, text);
  if (!move) return Error{"protocol", "Its move " + in_quotes(text) + " is not legal."};
  if (compared_ > 0) {
    if (report_.lines.empty()) report_ = {gathered_.lines, gathered_.depth, report_.nodes};
    if (!report_.lines.empty()) return News::finished;
  }
  if (report_.lines.empty()) report_.lines.push_back({engine::drawn, {*move}});
  // A depth that was cut short may have found a better move.
  Candidate& best = report_.lines.front();
  if (best.moves.front() != *move) {
    const bool is_known = unfinished_ && unfinished_->moves.front() == *move;
    best = is_known ? *unfinished_ : Candidate{best.score, {*move}};
  }
  return News::finished;
}

}  // namespace crownhead::chess
