// A pairing card: what one player did in each round of a Swiss or a round robin.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/ids.hpp"

namespace crownhead::pairing {

// A player's place in the list of cards, which is their starting number less one.
using Number = std::size_t;

enum class Outcome {
  pending,  // paired, and still playing
  win,
  draw,
  loss,
  forfeit_win,   // no game was played; with no opponent, a full-point bye that was asked for
  forfeit_loss,  // paired, but no game was played
  pairing_bye,   // the odd one out of a Swiss round: a full point
  half_bye,      // asked for: half a point
  absent,        // not paired, for whatever other reason: nothing
};

struct Line {
  std::optional<Number> opponent;
  std::optional<Seat> seat;  // Seat{0} moves first, and is "white" in a TRF file
  Outcome outcome = Outcome::absent;

  bool operator==(const Line&) const = default;
};

// All cards of one event have the same length.
using Card = std::vector<Line>;

// A win is 2.
int half_points(Outcome outcome);
int half_points(const Card& card);

// Whether the two sat down to a game, which may still be going on.
bool is_game(Outcome outcome);

struct Pair {
  Number first;  // has Seat{0}
  Number second;

  bool operator==(const Pair&) const = default;
};

struct Round {
  std::vector<Pair> pairs;  // the top board first
  std::optional<Number> bye;

  bool operator==(const Round&) const = default;
};

}  // namespace crownhead::pairing
