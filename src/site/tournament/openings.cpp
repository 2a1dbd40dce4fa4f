#include "site/tournament/openings.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace crownhead::tournament {
namespace {

constexpr std::size_t longest_opening = 40;  // in plies

// Without a number before it, as in "1.e4", "1...e5" or "12)".
std::string_view without_number(std::string_view word) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::size_t marks = std::min(word.find_first_not_of(".)", digits), word.size());
  return marks > digits ? word.substr(marks) : word;
}

std::vector<std::string> moves_in(std::string line) {
  std::ranges::replace_if(
      line, [](char letter) { return is_space(letter) || letter == ',' || letter == ';'; }, ' ');
  std::vector<std::string> moves;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view move = without_number(take_until(rest, ' '));
    if (!move.empty()) moves.emplace_back(move);
  }
  return moves;
}

// Gives the moves as the game spells them.
Result<std::string> play_out(game::State& state, std::string_view line, std::size_t number) {
  const std::string place = "Line " + std::to_string(number) + " of the openings ";
  const auto moves = moves_in(std::string(line));
  if (moves.size() > longest_opening) {
    return Error{"bad_request", place + "has more than 40 moves."};
  }
  std::string spelled;
  for (const std::string& move : moves) {
    const auto verdict = state.judge(move);
    if (!verdict) {
      return Error{"bad_tournament", place + "has " + in_quotes(move) + ", which can't be played.",
                   because("opening", {{"line", number}, {"move", excerpt_of(move)}})};
    }
    if (verdict->outcome) {
      return Error{"bad_tournament", place + "ends the game.",
                   because("opening_ends", {{"line", number}})};
    }
    state.play(verdict->move);
    spelled += (spelled.empty() ? "" : " ") + verdict->move;
  }
  return spelled;
}

Error no_openings() {
  return {"bad_tournament", "There are no openings for this game.", because("no_openings")};
}

}  // namespace

Result<std::vector<std::string>> read_openings(const game::Game& game,
                                               std::span<const std::string> lines) {
  if (game.description().start != game::Start::fixed) return no_openings();
  std::vector<std::string> openings;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    auto opening = play_out(**game.start({}), lines[at], at + 1);
    if (!opening) return opening.error();
    if (opening->empty() || std::ranges::count(openings, *opening) > 0) continue;
    if (openings.size() == most_openings) {
      return Error{"bad_request", "A tournament can have at most 300 openings."};
    }
    openings.push_back(*std::move(opening));
  }
  if (openings.empty()) return no_openings();
  return openings;
}

std::string position_after(const game::Game& game, std::string_view opening) {
  const auto state = *game.start({});
  return play_out(*state, opening, 1) ? state->position() : std::string();
}

std::size_t draw_opening(const Terms& terms, std::size_t turn) {
  std::vector<std::size_t> order(terms.openings.size());
  std::iota(order.begin(), order.end(), 0);
  Random random(terms.seed);
  for (std::size_t left = order.size(); left > 1; --left) {
    std::swap(order[left - 1], order[random.below(left)]);
  }
  return order[turn % order.size()];
}

}  // namespace crownhead::tournament
