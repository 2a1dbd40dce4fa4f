// A club's games, rated by the site's rules from their tags.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/game/game.hpp"
#include "games/records/checker.hpp"
#include "programs/archive/calendar.hpp"
#include "site/rating/policy.hpp"

namespace crownhead::archive {

struct RatedPlayer {
  std::string name;  // as the file first spells it
  rating::Ratings ratings;
};

struct Counts {
  std::size_t rated = 0;
  std::size_t unfinished = 0;  // or lost by both
  std::size_t nameless = 0;
  std::size_t faulty = 0;
};

class Archive {
 public:
  explicit Archive(records::Checker& checker) : checker_(checker) {}

  struct Remarks {
    std::optional<records::Problem> fault;  // which keeps the game from being rated
    std::vector<records::Problem> warnings;
  };

  Remarks add(const records::Record& record);

  const Counts& counts() const { return counts_; }
  const Calendar& calendar() const { return calendar_; }

  // Each as of their own last game, in the order in which the file first names them.
  std::vector<RatedPlayer> rate(const rating::Policy& policy) const;

 private:
  struct Game {
    std::array<std::uint32_t, 2> players;  // by seat
    const game::Game* rules;
    rating::Score first_players_score;
  };

  // Whether the game is to be rated, skipped or refused.
  std::optional<records::Problem> take(const records::Record& record,
                                       std::vector<records::Problem>& warnings);

  std::uint32_t player_named(const std::string& name);

  records::Checker& checker_;
  Calendar calendar_;
  Counts counts_;
  std::vector<Game> games_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> players_by_key_;
};

}  // namespace crownhead::archive
