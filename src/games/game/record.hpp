// A match of two as a file that other programs read, in a format that the game chooses.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/ids.hpp"
#include "base/result.hpp"
#include "base/time.hpp"

namespace crownhead::game {

// The first player is seat 0, whoever moves first in a set-up position: Black in English draughts.
enum class Score : std::uint8_t { unfinished, first_wins, second_wins, draw, both_lose };

// Of a finished match.
constexpr Score score_of(std::optional<Seat> winner) {
  if (!winner) return Score::draw;
  return index_of(*winner) == 0 ? Score::first_wins : Score::second_wins;
}

// All that is written of a match. Any text may be empty.
struct Scoresheet {
  struct Signature {
    std::string name;
    std::optional<int> rating;
  };

  struct Move {
    std::string text;            // in any spelling that names one legal move
    std::optional<Millis> left;  // on the mover's clock afterwards
  };

  struct Clock {
    Millis bank;
    Millis increment;
  };

  std::string game;  // its id
  std::string fen;   // empty for the usual start
  std::vector<Move> moves;
  std::array<Signature, 2> players;  // by seat
  std::string event;
  std::string site;
  std::string round;
  std::optional<Instant> started;
  std::optional<Clock> clock;
  Score score = Score::unfinished;
  std::string termination;           // such as "resignation"
  std::vector<std::string> options;  // the house rules
};

struct RecordFormat {
  std::string_view extension;  // without the dot
  std::string_view media_type;
  Result<std::string> (*write)(const Scoresheet& sheet);
};

}  // namespace crownhead::game
