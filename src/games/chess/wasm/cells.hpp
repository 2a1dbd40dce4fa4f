// Squares as the browser knows them: cells, counted row by row from White's top left corner.
#pragma once

#include <string>

#include "games/chess/rules/board.hpp"
#include "games/wasm/json.hpp"

namespace crownhead::wasm {

inline chess::Square square_in_cell(int cell) {
  return static_cast<chess::Square>((cell & 63) ^ 56);
}

inline std::string cell_json(chess::Square square) { return json::number(number_of(square) ^ 56); }

inline std::string cells_json(chess::Bitboard squares) {
  return json::array(chess::Squares{squares}, cell_json);
}

}  // namespace crownhead::wasm
