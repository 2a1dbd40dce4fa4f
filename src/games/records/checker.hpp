// Whether a record is a legal game, and of which rules. Each format has a checker of its own.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "games/game/side.hpp"
#include "games/records/record.hpp"
#include "games/records/study.hpp"
#include "games/records/trail.hpp"

namespace crownhead::records {

// A record played through by the rules.
struct Replay {
  std::string_view game;                 // its id; empty if nothing shows which it is
  game::Side first = game::Side::white;  // whose win `1-0` is
  bool has_house_rules = false;
  bool is_rare = false;  // of its game: `1. e2-e4 e7-e5` is chess sooner than Dameo

  // If nothing names the game: the ids of those in which the main line is legal.
  std::vector<std::string_view> fits;

  std::size_t main_line_end = 0;  // its positions, with the start, as far as it is legal
  std::size_t plies = 0;          // of the main line

  // One of "unknown_variant" means that a fallback would settle it.
  std::optional<Problem> fault;

  // Analysts skip moves and show threats, so a fault in a variation does not condemn the game.
  std::vector<Problem> warnings;

  bool has_start() const { return main_line_end > 0; }

  // Takes in what is wrong with the text, and puts the warnings in the order of their lines.
  void add_problems_of(const Record& record);
};

// The game of a whole file.
struct Consensus {
  std::string_view game;
  game::Side first;
};

// What it gives lasts until the next call.
class Checker {
 public:
  virtual ~Checker() = default;

  virtual const Replay& check(const Record& record) = 0;

  // Only the game, for which the moves are played only if nothing names it.
  virtual const Replay& identify(const Record& record) = 0;

  // Of the records so far that name no game: the one in which more are legal than in any other.
  virtual std::optional<Consensus> consensus() const { return std::nullopt; }

  // Of the record that has just been checked, which has a start.
  virtual Study study_of(const Record& record) const = 0;
  virtual Trail trail() const = 0;
};

}  // namespace crownhead::records
