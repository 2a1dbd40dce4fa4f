#include "games/catalogue/pictures/painters.hpp"

#include "games/chess/picture/painter.hpp"
#include "games/chinese/picture/painter.hpp"
#include "games/draughts/picture/painter.hpp"
#include "games/tictactoe/picture/painter.hpp"

namespace crownhead::catalogue {

const picture::Painter* painter_of(std::string_view game) {
  for (const picture::Painter* painter :
       {&draughts::painter, &chess::painter, &chinese::painter, &tictactoe::painter}) {
    if (painter->has_game(game)) return painter;
  }
  return nullptr;
}

std::optional<picture::Subject> subject_after(const game::Game& game, std::string_view start,
                                              std::span<const std::string> moves, Seat bottom,
                                              std::span<const std::string> options) {
  const picture::Painter* painter = painter_of(game.id());
  constexpr std::size_t most_plies = 1000;
  if (painter == nullptr || moves.size() > most_plies) return std::nullopt;
  picture::Subject subject{
      .game = std::string(game.id()), .fen = std::string(start), .bottom = bottom};
  if (moves.empty()) return painter->paint(subject) ? std::optional(subject) : std::nullopt;

  // Each move starts afresh, since no draw matters here and looking for repetitions is slow.
  for (const std::string& move : moves) {
    const auto started = game.start(subject.fen, 2, game::latest_edition, options);
    if (!started) return std::nullopt;
    game::State& state = **started;
    if (state.is_tangled() || !state.judge(move)) return std::nullopt;
    // A painter knows no house rules, so it might not know the move.
    if (&move == &moves.back() && options.empty())
      subject.move = painter->in_full(game.id(), subject.fen, move);
    state.play(move);
    subject.fen = state.position();
  }
  return subject;
}

}  // namespace crownhead::catalogue
