#include "games/game/puzzle.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/number.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace crownhead::game {
namespace {

constexpr std::size_t longest_solution = 99;
constexpr int lowest_puzzle_rating = 100;
constexpr int highest_puzzle_rating = 4000;

Error bad_puzzle(std::string message) { return {"bad_puzzle", std::move(message)}; }

std::string with_spaces(const auto& words) {
  std::string text;
  for (const auto& word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" ,"), text.size());
    if (end > 0) words.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

// A spreadsheet puts quotes round a cell that has a comma.
std::string_view take_cell(std::string_view& line) {
  std::string_view cell = take_until(line, '\t');
  while (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
    cell = trimmed(cell.substr(1, cell.size() - 2));
  }
  return cell;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  // Files that were joined have one each.
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  return line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line;
}

// A blank line, a comment or the names of the columns.
bool has_no_puzzle(std::string_view line) {
  if (trimmed(line).empty()) return true;
  const std::string_view first = take_cell(line);
  return first.starts_with('#') || equal_ignoring_case(first, "game");
}

Result<> check_solution_length(const Puzzle& puzzle) {
  if (puzzle.solution.size() > longest_solution) {
    return bad_puzzle("The solution has more than " + std::to_string(longest_solution) +
                      " moves.");
  }
  if (puzzle.solution.size() % 2 == 1) return Done{};
  return bad_puzzle("The solution must begin and end with a move of the solver's.");
}

Result<std::vector<std::string>> read_themes(std::string_view cell) {
  std::vector<std::string> themes;
  for (std::string& word : words_in(cell)) {
    std::ranges::transform(word, word.begin(), lower_case);
    if (std::ranges::count(puzzle_themes, word) == 0) {
      return bad_puzzle("There is no theme " + in_quotes(word) +
                        ". The themes are: " + with_spaces(puzzle_themes) + ".");
    }
    if (std::ranges::count(themes, word) == 0) themes.push_back(word);
  }
  return themes;
}

Result<Puzzle> read_puzzle(std::string_view line) {
  Puzzle puzzle{.game = std::string(take_cell(line)),
                .fen = std::string(take_cell(line)),
                .solution = words_in(take_cell(line))};
  const std::string_view rating = take_cell(line);
  auto themes = read_themes(take_cell(line));
  if (puzzle.game.empty() || puzzle.fen.empty() || rating.empty() || !trimmed(line).empty()) {
    return bad_puzzle(
        "A puzzle is a game, a FEN, a solution, a rating and any themes, with tabs between.");
  }
  if (const auto fits = check_solution_length(puzzle); !fits) return fits.error();
  puzzle.rating = parse_number<int>(rating).value_or(0);
  if (puzzle.rating < lowest_puzzle_rating || puzzle.rating > highest_puzzle_rating) {
    return bad_puzzle("The rating " + in_quotes(rating) + " is not a whole number from " +
                      std::to_string(lowest_puzzle_rating) + " to " +
                      std::to_string(highest_puzzle_rating) + ".");
  }
  if (!themes) return themes.error();
  puzzle.themes = *std::move(themes);
  return puzzle;
}

}  // namespace

std::string id_of(const Puzzle& puzzle) {
  // FNV-1a, of 64 bits.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : puzzle.game + '\t' + puzzle.fen) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  }
  std::string id(10, ' ');
  spell_at_random(id, "0123456789abcdefghijklmnopqrstuvwxyz", Random(hash));
  return id;
}

std::string line_of(const Puzzle& puzzle) {
  return puzzle.game + '\t' + puzzle.fen + '\t' + with_spaces(puzzle.solution) + '\t' +
         std::to_string(puzzle.rating) + (puzzle.themes.empty() ? "" : "\t") +
         with_spaces(puzzle.themes) + '\n';
}

Result<std::vector<Puzzle>> read_puzzles(std::string_view text) {
  std::vector<Puzzle> puzzles;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (has_no_puzzle(line)) continue;
    auto puzzle = read_puzzle(line);
    if (!puzzle) {
      return Error{"bad_puzzle",
                   "Line " + std::to_string(number) + ": " + puzzle.error().message,
                   {{"line", number}}};
    }
    puzzles.push_back(*std::move(puzzle));
  }
  return puzzles;
}

Result<Puzzle> checked(const Puzzle& puzzle, const Game& game) {
  if (game.is_dealt()) return bad_puzzle(std::string(game.name()) + " has no puzzles.");
  if (const auto fits = check_solution_length(puzzle); !fits) return fits.error();
  const auto started = game.start(puzzle.fen);
  if (!started) return bad_puzzle(started.error().message);
  State& state = **started;
  const Seat solver = state.turn();

  Puzzle spelt = puzzle;
  spelt.game = game.id();
  spelt.fen = state.position();
  for (std::string& move : spelt.solution) {
    if (state.outcome()) return bad_puzzle("The game is over before " + in_quotes(move) + ".");
    const auto verdict = state.judge(move);
    if (!verdict) {
      return bad_puzzle(in_quotes(move) + " can't be played. " + verdict.error().message);
    }
    move = verdict->move;
    state.play(move);
  }
  if (const auto outcome = state.outcome(); outcome && outcome->winner != solver) {
    return bad_puzzle("The solution ends the game, and the solver has not won.");
  }
  return spelt;
}

}  // namespace crownhead::game
