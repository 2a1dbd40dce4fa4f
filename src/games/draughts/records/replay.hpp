// A record played through by the rules of draughts, with its variations.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/draughts/records/game_type.hpp"
#include "games/draughts/records/spellings.hpp"
#include "games/draughts/rules/position.hpp"
#include "games/records/replayer.hpp"

namespace crownhead::pdn {

// Positions that ambiguous captures keep open: at one time, and over the whole game.
inline constexpr std::size_t max_readings = 256;
inline constexpr std::size_t max_steps = 125'000;

using Step = records::Step<draughts::Position, draughts::Move>;

// Fill the same one for each game of a file, and it keeps its memory.
struct Replay : records::Replay {
  std::optional<GameType> type;
  std::vector<Step> steps;
  Spellings spellings;

  // The last usual start that was needed, since the next game mostly has the same.
  const draughts::Variant* usual_start_of = nullptr;
  draughts::Position usual_start;

  void clear() {
    steps.clear();
    main_line_end = plies = 0;
    has_house_rules = false;
    fits.clear();
    fault.reset();
    warnings.clear();
  }
};

// Into a clear replay. Does not look at the record's own `fault`.
void replay_main_line(const records::Record& record, const GameType& type, Replay& replay);

// After `replay_main_line`.
void replay_variations(const records::Record& record, const GameType& type, Replay& replay);

}  // namespace crownhead::pdn
