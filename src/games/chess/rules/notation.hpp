// Moves as we write them: SAN, and the text of the Universal Chess Interface.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

// Of a legal move, with `+` or `#`. A null move is `--`.
std::string san_of(const Position& position, const Move& move);

// Of moves that are played in turn.
std::vector<std::string> san_of_line(Position position, std::span<const Move> line);

// Castling is `e1g1`, or in Chess960 the king taking its rook.
std::string uci_text_of(Variant variant, const Move& move);

}  // namespace crownhead::chess
