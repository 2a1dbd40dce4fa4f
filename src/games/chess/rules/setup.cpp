#include "games/chess/rules/setup.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace crownhead::chess {
namespace {

Error impossible(std::string_view reason, Side side, std::string_view words) {
  return {"bad_position", std::string(name_of(side)).append(" ").append(words),
          because(reason, {{"side", name_of(side)}})};
}

int promoted_pieces(const Position& position, Side side) {
  const auto beyond = [&](Kind kind, int usual) {
    return std::max(count(position.of(side, kind)) - usual, 0);
  };
  return beyond(Kind::knight, 2) + beyond(Kind::bishop, 2) + beyond(Kind::rook, 2) +
         beyond(Kind::queen, 1);
}

Result<> check_army(const Position& position, Side side) {
  const int kings = count(position.of(side, Kind::king));
  const int pawns = count(position.of(side, Kind::pawn));
  if (kings == 0) return impossible("no_king", side, "has no king.");
  if (kings > 1) return impossible("several_kings", side, "has more than one king.");
  if ((position.of(side, Kind::pawn) & end_ranks) != 0) {
    return impossible("pawn_on_end_rank", side, "has a pawn on the first or last rank.");
  }
  if (pawns > 8) return impossible("too_many_pawns", side, "has more than eight pawns.");
  if (pawns + promoted_pieces(position, side) > 8) {
    return impossible("too_many_promoted", side, "has more extra pieces than missing pawns.");
  }
  return Done{};
}

// One move gives at most two checks, of which one is uncovered along another line.
bool could_one_move_give(const Position& position, Bitboard checkers) {
  if (!has_several(checkers)) return true;
  const Bitboard sliders = position.diagonal_movers() | position.straight_movers();
  const Bitboard line = line_through(first_of(checkers), last_of(checkers));
  return count(checkers) == 2 && (checkers & sliders) != 0 &&
         (line & position.of(position.turn, Kind::king)) == 0;
}

}  // namespace

Position start_position(int number) {
  Position position;
  Bitboard empty = on_rank(0);
  const auto place = [&](Kind kind, Bitboard among, int index) {
    among &= empty;
    while (index-- > 0) among &= among - 1;
    const Square square = first_of(among);
    empty ^= bit(square);
    position.toggle(Side::white, kind, bit(square));
    position.toggle(Side::black, kind, bit(square_at(file_of(square), 7)));
  };
  place(Kind::bishop, ~dark_squares, number % 4);
  place(Kind::bishop, dark_squares, number / 4 % 4);
  place(Kind::queen, whole_board, number / 16 % 6);
  // The pairs of the five squares that are left, in their order.
  int first_knight = 0;
  int gap = number / 96;
  for (; gap >= 4 - first_knight; ++first_knight) gap -= 4 - first_knight;
  place(Kind::knight, whole_board, first_knight);
  place(Kind::knight, whole_board, first_knight + gap);
  for (const Kind kind : {Kind::rook, Kind::king, Kind::rook}) place(kind, whole_board, 0);

  position.toggle(Side::white, Kind::pawn, on_rank(1));
  position.toggle(Side::black, Kind::pawn, on_rank(6));
  position.castling = position.of(Kind::rook);
  return position;
}

Bitboard rooks_placed_to_castle(Variant variant, const Position& position) {
  constexpr Bitboard edges = on_file(0) | on_file(7);
  const auto [king_files, rook_files] =
      variant == Variant::standard ? std::pair(on_file(4), edges) : std::pair(~edges, whole_board);
  Bitboard rooks = 0;
  for (const Side side : {Side::white, Side::black}) {
    const Bitboard home = on_rank(home_rank(side));
    const Bitboard kings = position.of(side, Kind::king);
    if (has_several(kings) || (kings & home & king_files) == 0) continue;
    rooks |= position.of(side, Kind::rook) & home & rook_files;
  }
  return rooks;
}

Result<> check_possible(const Position& position) {
  for (const Side side : {Side::white, Side::black}) {
    if (auto army = check_army(position, side); !army) return army;
  }
  const Side waiting = opponent_of(position.turn);
  if (checkers_of(position, waiting) != 0) {
    return impossible("check_out_of_turn", waiting, "is in check, but is not to move.");
  }
  if (!could_one_move_give(position, checkers_of(position, position.turn))) {
    return impossible("impossible_check", position.turn, "is in checks that no move could give.");
  }
  return Done{};
}

}  // namespace crownhead::chess
