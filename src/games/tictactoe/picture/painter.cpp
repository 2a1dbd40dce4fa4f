// It follows web/src/games/tictactoe/Picture.tsx.
#include "games/tictactoe/picture/painter.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/picture/paths.hpp"
#include "games/tictactoe/position.hpp"
#include "games/tictactoe/rules.hpp"

namespace crownhead::tictactoe {
namespace {

using picture::Colour;
using picture::Figure;

constexpr double tile_side = 100;

Figure tile() {
  return {"tile",
          {{picture::rounded_rectangle({4, 6}, 92, 91, 9), Colour{0x6b4326}},
           {picture::rounded_rectangle({4, 4}, 92, 91, 9), Colour{0xf0dcb8}}}};
}

std::string tile_face() { return picture::rounded_rectangle({6, 6}, 88, 87, 7); }

Figure mark_of(Seat seat) {
  const bool is_cross = seat == Seat{0};
  const auto path = [&](double middle) {
    return is_cross ? fmt::format("M29 {:g}l42 42m0-42-42 42", middle - 21)
                    : picture::circle({50, middle}, 24);
  };
  return {is_cross ? "cross" : "nought",
          {{path(52.5), std::nullopt, Colour{0x4a2e16, 0.22}, 12},
           {path(50), std::nullopt, Colour{is_cross ? 0xb0321fU : 0x17607aU}, 12}}};
}

Result<Squares> last_mark(const Position& position, std::string_view move) {
  if (move.empty()) return Squares{};
  const Seat mover = opponent_of(position.turn());
  for (const Square square : list_of(position.marks[index_of(mover)])) {
    if (equal_ignoring_case(name_of(square), move)) {
      return Squares{}.set(static_cast<std::size_t>(square));
    }
  }
  return picture::not_the_last_move(
      move, fmt::format("it is no square with an {}", rules().side_name(mover)));
}

bool has_game(std::string_view game) { return game == rules().id(); }

// Both players see the board the same way up.
Result<picture::Scene> paint(const picture::Subject& subject) {
  const auto position = subject.fen.empty() ? Position{} : read_position(subject.fen);
  if (!position) return position.error();
  const auto last = last_mark(*position, subject.move);
  if (!last) return last.error();

  picture::Scene scene{.side = 3 * tile_side};
  scene.figures.push_back(
      {"board", {{picture::rectangle({}, scene.side, scene.side), Colour{0x96633f}}}});
  const auto put = [&](Figure figure, Squares squares) {
    for (const Square square : list_of(squares)) {
      const auto [row, column] = std::div(static_cast<int>(square), 3);
      figure.at = {column * tile_side, row * tile_side};
      scene.figures.push_back(figure);
    }
  };
  put(tile(), ~Squares{});
  put({"last-move", {{tile_face(), Colour{0xf3cf4e, 0.4}}}}, *last);
  put({"line", {{tile_face(), Colour{0xf8dd7c}, Colour{0x7d5200}, 3}}}, position->in_a_line());
  for (const Seat seat : {Seat{0}, Seat{1}}) put(mark_of(seat), position->marks[index_of(seat)]);
  return scene;
}

std::string in_full(std::string_view /*game*/, std::string_view /*before*/,
                    std::string_view move) {
  return std::string(move);
}

}  // namespace

const picture::Painter painter{has_game, paint, in_full};

}  // namespace crownhead::tictactoe
