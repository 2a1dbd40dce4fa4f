#include "games/chess/rules/material.hpp"

namespace crownhead::chess {

int material_lead(const Position& position, Side side) {
  constexpr std::array worth{1, 3, 3, 5, 9, 0};
  int lead = 0;
  for (const Kind kind : all_kinds) {
    const int surplus =
        count(position.of(side, kind)) - count(position.of(opponent_of(side), kind));
    lead += surplus * worth[static_cast<std::size_t>(kind)];
  }
  return lead;
}

bool could_mate(const Position& position, Side side) {
  const Bitboard own = position.of(side) & ~position.of(Kind::king);
  const Bitboard theirs = position.of(opponent_of(side)) & ~position.of(Kind::king);
  const Bitboard knights = position.of(Kind::knight);
  const Bitboard bishops = position.of(Kind::bishop);
  if (own == 0) return false;

  // A lone knight needs the king hemmed in, and a queen that did so could take the knight.
  if (!has_several(own) && (own & knights) != 0) return (theirs & ~position.of(Kind::queen)) != 0;

  // Bishops of one colour need the other colour's squares filled, by pieces that can't intervene.
  if ((own & ~bishops) != 0) return true;
  const bool on_both_colours = (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
  return on_both_colours || (theirs & (knights | position.of(Kind::pawn))) != 0;
}

}  // namespace crownhead::chess
