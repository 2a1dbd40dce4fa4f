// The games of the library: keeping, finding and reading them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/library/openings.hpp"

namespace crownhead::library {

// Any text may be empty.
struct Heading {
  GameId id = 0;
  std::string game;
  std::array<std::string, 2> players;  // by seat
  std::string event;
  std::string date;  // such as "1954.??.??"
  Score score = Score::unknown;
  int plies = 0;
};

// A legal game of a file, as it is kept.
struct Entry {
  Heading heading;
  std::int64_t fingerprint = 0;  // the same for the same game, however it is written or annotated
  std::optional<int> year;
  std::string folded_players;
  std::string folded_event;
  std::string record;
  Opening opening;
};

// Each has the id of its heading.
void add_entries(Connection& db, std::span<const Entry* const> entries);

// Gives how many there were.
std::int64_t remove_games(Connection& db, Run run);

inline constexpr std::size_t most_search_words = 4;

struct Search {
  std::string_view player;  // all the words must be in the two names
  std::string_view event;
  std::optional<int> year;
  std::optional<std::string_view> game;
  GameId after = 0;
  std::int64_t limit = 0;
};

// In the order in which they were added. Fails with "bad_query".
Result<std::vector<Heading>> find_games(Connection& db, const Search& search);

std::optional<Heading> find_heading(Connection& db, GameId id);
std::optional<std::string> find_record(Connection& db, GameId id);

// The number of games of each game that has any.
std::map<std::string, std::int64_t> load_sizes(Connection& db);

}  // namespace crownhead::library
