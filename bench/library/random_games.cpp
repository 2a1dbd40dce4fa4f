// Prints a file of seeded random games, for `library.bench.ts` to import: `english|chess COUNT`.
// Their openings part sooner than real games' do, so their index is larger.

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/random.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead {
namespace {

void add_move(std::string& text, int ply, std::string_view move) {
  if (ply % 2 == 0) text += std::to_string(ply / 2 + 1) + ". ";
  text.append(move).push_back(ply % 12 == 11 ? '\n' : ' ');
}

std::string english_moves(Random& random) {
  using draughts::english;
  std::string text;
  draughts::Position position = start_position(english);
  for (int ply = 0; ply < 50 && has_legal_move(english, position); ++ply) {
    const auto moves = legal_moves(english, position);
    const draughts::Move move = moves[random.below(moves.size())];
    add_move(text, ply, move_text(english, position, move));
    position = play(english, position, move);
  }
  return text;
}

std::string chess_moves(Random& random) {
  std::string text;
  chess::Position position = chess::start_position();
  for (int ply = 0; ply < 80; ++ply) {
    const auto moves = legal_moves(position);
    if (moves.empty()) break;
    const chess::Move move = moves[random.below(moves.size())];
    add_move(text, ply, san_of(position, move));
    position = play(position, move);
  }
  return text;
}

void print_games(bool is_chess, int count) {
  constexpr std::array results{"1-0", "1/2-1/2", "0-1"};
  Random random(1);
  for (int game = 0; game < count; ++game) {
    const char* result = results[random.below(results.size())];
    const int white = random.below(20'000);
    const int black = random.below(20'000);
    fmt::print(
        "[Event \"Open number {}\"]\n[Site \"?\"]\n[Date \"{}.05.17\"]\n[Round \"{}\"]\n"
        "[White \"Player {}\"]\n[Black \"Player {}\"]\n[Result \"{}\"]\n{}\n{}{}\n\n",
        game / 200, 1950 + game % 70, 1 + game % 9, white, black, result,
        is_chess ? "" : "[GameType \"21\"]\n",
        is_chess ? chess_moves(random) : english_moves(random), result);
  }
}

}  // namespace
}  // namespace crownhead

int main(int count, char** words) {
  const auto games = count == 3 ? crownhead::parse_number<int>(words[2]) : std::nullopt;
  if (!games) return 2;
  crownhead::print_games(std::string_view(words[1]) == "chess", *games);
}
