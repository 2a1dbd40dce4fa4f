#include "games/picture/chequered.hpp"

#include "games/picture/paths.hpp"

namespace crownhead::picture {
namespace {

constexpr Colour light_square{0xf0dcb8};
constexpr Colour dark_square{0xa9724a};
constexpr Colour plain_square{0xcfa06c};
constexpr Colour plain_grid{0x7b5230};
constexpr Colour plain_shade{0x5a3214, 0.09};
constexpr std::uint32_t last_move = 0xf3cf4e;

}  // namespace

ChequeredBoard::ChequeredBoard(int size, Chequer chequer, game::Side bottom)
    : size_(size), bottom_(bottom), scene_{.side = size * square_side} {
  const std::string whole = rectangle({}, scene_.side, scene_.side);
  const std::string dark = squares(cells_of_parity(chequer == Chequer::mirrored ? 0 : 1));
  if (chequer != Chequer::plain) {
    scene_.figures.push_back({"board", {{whole, light_square}, {dark, dark_square}}});
    return;
  }
  const Shape grid{whole + dark, plain_square, plain_grid, 2.2};
  scene_.figures.push_back({"board", {grid, {dark, plain_shade}}});
}

void ChequeredBoard::tint(std::span<const Cell> cells) {
  scene_.figures.push_back({"last-move", {{squares(cells), Colour{last_move, 0.55}}}});
}

void ChequeredBoard::trail(std::span<const Cell> cells) {
  std::vector<Point> centres;
  for (const Cell cell : cells) {
    const auto [x, y] = corner_of(cell);
    centres.push_back({x + square_side / 2, y + square_side / 2});
  }
  const Shape line{polyline(centres), std::nullopt, Colour{last_move, 0.6}, 7};
  scene_.figures.push_back({"trail", {line}});
}

void ChequeredBoard::put(Figure figure, Cell cell) {
  figure.at = corner_of(cell);
  scene_.figures.push_back(std::move(figure));
}

Point ChequeredBoard::corner_of(Cell cell) const {
  if (bottom_ == game::Side::black) cell = {size_ - 1 - cell.row, size_ - 1 - cell.column};
  return {cell.column * square_side, cell.row * square_side};
}

std::string ChequeredBoard::squares(std::span<const Cell> cells) const {
  std::string path;
  for (const Cell cell : cells) path += rectangle(corner_of(cell), square_side, square_side);
  return path;
}

std::vector<Cell> ChequeredBoard::cells_of_parity(int parity) const {
  std::vector<Cell> cells;
  for (int row = 0; row < size_; ++row) {
    for (int column = (row + parity) % 2; column < size_; column += 2) {
      cells.push_back({row, column});
    }
  }
  return cells;
}

}  // namespace crownhead::picture
