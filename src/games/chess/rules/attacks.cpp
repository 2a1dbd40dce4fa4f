#include "games/chess/rules/attacks.hpp"

namespace crownhead::chess {
namespace {

constexpr AttackTables::Reach reach_of(Square from) {
  AttackTables::Reach reach{};
  for (const Square to : Squares{~bit(from)}) {
    const int files = file_of(to) - file_of(from);
    const int ranks = rank_of(to) - rank_of(from);
    const int distance_squared = files * files + ranks * ranks;
    if (distance_squared == 5) reach.knight |= bit(to);
    if (distance_squared <= 2) reach.king |= bit(to);
    if (files == ranks) reach.rising |= bit(to);
    if (files == -ranks) reach.falling |= bit(to);
  }
  return reach;
}

// On a line of eight, with a bit for each place.
constexpr unsigned places_attacked(int place, unsigned occupied) {
  unsigned attacked = 0;
  for (const int step : {-1, 1}) {
    for (int next = place + step; next >= 0 && next < 8; next += step) {
      attacked |= 1U << next;
      if ((occupied >> next & 1) != 0) break;
    }
  }
  return attacked;
}

constexpr Bitboard up_the_a_file(unsigned places) {
  Bitboard squares = 0;
  for (int rank = 0; rank < 8; ++rank) squares |= Bitboard{places >> rank & 1} << (8 * rank);
  return squares;
}

constexpr AttackTables make_tables() {
  AttackTables tables{};
  for (const Square square : Squares{whole_board}) {
    tables.from[number_of(square)] = reach_of(square);
  }
  for (int place = 0; place < 8; ++place) {
    for (unsigned inner_six = 0; inner_six < 64; ++inner_six) {
      const unsigned attacked = places_attacked(place, inner_six << 1);
      tables.across[place][inner_six] = attacked * on_file(0);
      tables.upward[place][inner_six_of_a_file(up_the_a_file(inner_six << 1))] =
          up_the_a_file(attacked);
    }
  }
  return tables;
}

}  // namespace

constexpr AttackTables attack_tables = make_tables();

}  // namespace crownhead::chess
