#include "site/pairing/berger.hpp"

#include <utility>

namespace crownhead::pairing {
namespace {

// All but one of an even field stand in a ring, which turns by half of its length each round. In
// an odd field all stand in the ring, and whoever would meet the one outside sits out.
Round table_row(std::size_t players, std::size_t row) {
  const std::size_t ring = berger_rounds(players);
  const std::size_t boards = (ring + 1) / 2;
  const Number pivot = row * boards % ring;
  Round round;
  if (players == ring) {
    round.bye = pivot;
  } else {
    round.pairs.push_back(row % 2 == 0 ? Pair{pivot, ring} : Pair{ring, pivot});
  }
  for (std::size_t board = 1; board < boards; ++board) {
    round.pairs.push_back({(pivot + board) % ring, (pivot + ring - board) % ring});
  }
  return round;
}

}  // namespace

std::size_t berger_rounds(std::size_t players) {
  if (players < 2) return 0;
  return players % 2 == 0 ? players - 1 : players;
}

Round berger_round(std::size_t players, std::size_t round, std::size_t cycles) {
  const std::size_t rows = berger_rounds(players);
  if (rows == 0) return {};
  const std::size_t cycle = round / rows;
  std::size_t row = round % rows;
  // The last two rounds before another cycle change places. Sitting out does that job already.
  const bool swaps_last_two = cycle + 1 < cycles && players % 2 == 0 && rows > 1;
  if (swaps_last_two && row + 2 >= rows) row = row + 1 == rows ? row - 1 : row + 1;

  Round paired = table_row(players, row);
  if (cycle % 2 == 1) {
    for (Pair& pair : paired.pairs) std::swap(pair.first, pair.second);
  }
  return paired;
}

}  // namespace crownhead::pairing
