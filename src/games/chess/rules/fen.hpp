// Positions as FEN. Castling may be spelt as X-FEN or Shredder-FEN, and is written as X-FEN.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/chess/rules/position.hpp"

namespace crownhead::chess {

// What a FEN says, though no game may be able to reach it.
struct Arrangement {
  Position position;

  // Why a right to castle is left out: its king or rook is not in place.
  std::optional<Error> lost_right;

  // Why the rest of the rules can't be asked about it.
  std::optional<Error> impossibility;
};

// Fields may be left off the end. An en passant square that no pawn can use is dropped. Fails with
// "bad_position" only if the text is no FEN.
Result<Arrangement> read_arrangement(Variant variant, std::string_view text);

// Fails with "bad_position" on any of those faults. An empty text is the usual start.
Result<Position> read_fen(Variant variant, std::string_view text);

// Whether it spells a right to castle with a file, as only Chess960 needs to.
bool names_rooks_by_file(std::string_view fen);

std::string write_fen(const Position& position);

// A capital for White's; a dot for none.
char letter_on(const Position& position, Square square);

// False unless the letter is a piece's. The square is empty.
bool put_letter(Position& position, Square square, char letter);

}  // namespace crownhead::chess
