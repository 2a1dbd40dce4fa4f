// A club's games, rated by the site's rules from their tags.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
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
  std::size_t with_house_rules = 0;
  std::size_t faulty = 0;
};

class Archive {
 public:
  struct Remarks {
    std::optional<records::Problem> fault;  // which keeps the game from being rated
    std::vector<records::Problem> warnings;
  };

  // A game whose variant neither its tags nor its moves show waits for `end_file`.
  Remarks add(const records::Record& record, records::Checker& checker);

  struct Settlement {
    std::string_view game;  // empty unless some of them were read as this
    std::vector<std::pair<std::size_t, records::Problem>> faults;  // of the others, by number
  };

  // Settles the games that wait, by all that `checker` has seen of their file.
  Settlement end_file(const records::Checker& checker);

  const Counts& counts() const { return counts_; }
  const Calendar& calendar() const { return calendar_; }

  // Each as of their own last game, in the order in which the file first names them.
  std::vector<RatedPlayer> rate(const rating::Policy& policy) const;

 private:
  using Players = std::array<std::uint32_t, 2>;  // by seat

  struct Game {
    Players players;
    const game::Game* rules;  // null while its variant is unknown
    rating::Score first_players_score;
  };

  struct Waiting {
    std::size_t index;   // among the games
    std::size_t number;  // in its file
    Players players_if_black_is_first;
    std::vector<std::string_view> fits;
    records::Problem fault;
  };

  // Whether the game is to be rated, skipped or refused.
  std::optional<records::Problem> take(const records::Record& record,
                                       const records::Replay& replay,
                                       std::vector<records::Problem>& warnings);

  std::uint32_t player_named(const std::string& name);

  Calendar calendar_;
  Counts counts_;
  std::vector<Game> games_;
  std::vector<Waiting> waiting_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::uint32_t> players_by_key_;
};

}  // namespace crownhead::archive
