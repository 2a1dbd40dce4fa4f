// The board of draughts and chess, in the colours of web/src/shared/chequered/themes.css.
#pragma once

#include <span>
#include <vector>

#include "games/game/side.hpp"
#include "games/picture/scene.hpp"

namespace crownhead::picture {

inline constexpr double square_side = 100;

// From the top left corner, as White sees the board.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

// White's near left corner is dark, unless the board is mirrored. A plain one has one colour.
enum class Chequer { usual, mirrored, plain };

class ChequeredBoard {
 public:
  ChequeredBoard(int size, Chequer chequer, game::Side bottom);

  // The squares of the last move, and the line through them.
  void tint(std::span<const Cell> cells);
  void trail(std::span<const Cell> cells);

  // The figure's shapes fill a square.
  void put(Figure figure, Cell cell);

  Scene scene() && { return std::move(scene_); }

 private:
  Point corner_of(Cell cell) const;
  std::string squares(std::span<const Cell> cells) const;
  std::vector<Cell> cells_of_parity(int parity) const;

  int size_;
  game::Side bottom_;
  Scene scene_;
};

}  // namespace crownhead::picture
