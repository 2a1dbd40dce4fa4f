#include "games/chinese/picture/painter.hpp"

#include <fmt/format.h>

#include "games/chinese/fen.hpp"
#include "games/chinese/moves.hpp"
#include "games/chinese/notation.hpp"
#include "games/chinese/picture/figures.hpp"
#include "games/chinese/rules.hpp"
#include "games/picture/paths.hpp"

namespace crownhead::chinese {
namespace {

Result<Position> position_in(std::string_view fen) {
  return fen.empty() ? start_position(2) : read_fen(fen);
}

Result<std::vector<Hole>> last_route(const Position& position, std::string_view move) {
  if (move.empty() || move == move_text(pass)) return std::vector<Hole>{};
  auto holes = read_holes(move);
  if (!holes) return holes;
  for (const Hole hole : *holes) {
    if (position.occupied.contains(hole) == (hole == holes->back())) continue;
    return picture::not_the_last_move(
        move,
        fmt::format("there is {} peg on {}", hole == holes->back() ? "no" : "a", number_of(hole)));
  }
  return holes;
}

picture::Figure route_figure(const std::vector<Hole>& route, Colour bottom) {
  constexpr picture::Colour orange{0xd9730d};
  std::vector<picture::Point> points(route.size());
  std::ranges::transform(route, points.begin(),
                         [&](Hole hole) { return centre_of(hole, bottom); });
  return {"last-move",
          {{picture::polyline(points), std::nullopt, orange, 13},
           {picture::dots(points), std::nullopt, orange, 46},
           {picture::circle(points.back(), 54), orange}}};
}

bool has_game(std::string_view game) { return game == rules().id(); }

Result<picture::Scene> paint(const picture::Subject& subject) {
  const auto position = position_in(subject.fen);
  if (!position) return position.error();
  const auto route = last_route(*position, subject.move);
  if (!route) return route.error();

  picture::Scene scene{.side = 2 * half_of_the_board};
  const auto put = [&](picture::Figure figure, picture::Point at) {
    figure.at = {half_of_the_board + at.x, half_of_the_board + at.y};
    scene.figures.push_back(std::move(figure));
  };
  const Colour bottom = position->colour(subject.bottom);
  put(board_figure(bottom), {});
  if (!route->empty()) put(route_figure(*route, bottom), {});
  position->for_each_player([&](Seat seat) {
    const picture::Figure peg = peg_figure(position->colour(seat));
    position->pegs_of(seat).for_each([&](Hole hole) { put(peg, centre_of(hole, bottom)); });
  });
  return scene;
}

std::string in_full(std::string_view /*game*/, std::string_view before, std::string_view text) {
  const auto position = position_in(before);
  const auto move = position ? read_move(*position, text) : position.error();
  if (!move) return "";
  std::vector<int> numbers;
  for (const Hole hole : route_of(*position, *move)) numbers.push_back(number_of(hole));
  return fmt::format("{}", fmt::join(numbers, "-"));
}

}  // namespace

const picture::Painter painter{has_game, paint, in_full};

}  // namespace crownhead::chinese
