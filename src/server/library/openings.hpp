// Each game's trail and result, on its shelf. The explorer's index is made from these alone.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/game/record.hpp"
#include "games/records/trail.hpp"
#include "server/store/sql.hpp"

namespace crownhead::library {

using records::Edge;
using records::PositionKey;
using store::Connection;

enum class Shelf { library, public_matches, private_matches };

// On a shelf, ids rise in the order of their commits, and never come round again.
using GameId = std::int64_t;

// From the first to the last, inclusive.
struct Run {
  GameId first = 0;
  GameId last = 0;
};

// By the side that moves first in the game's usual start.
enum class Score : std::uint8_t { first, draw, second, unknown };

inline constexpr auto score_names =
    std::to_array<std::string_view>({"first", "draw", "second", "unknown"});

Score score_from(game::Score score);

struct Opening {
  GameId id = 0;
  Score score = Score::unknown;
  std::vector<Edge> edges;
  std::optional<MatchId> match;
  std::optional<std::string> line;  // a match's first moves, if it began from the usual start
};

struct ShelfState {
  GameId last_id = 0;
  std::int64_t removals = 0;  // rises whenever games leave

  bool operator==(const ShelfState&) const = default;
};

ShelfState load_shelf(Connection& db, Shelf shelf);
void save_shelf(Connection& db, Shelf shelf, const ShelfState& state);

void add_opening(Connection& db, Shelf shelf, const Opening& opening);

// The opening that it is given lasts only for the call, and has no `match` or `line`.
using OpeningVisitor = std::function<void(const Opening&)>;

// In the order of their ids.
void visit_openings(Connection& db, Shelf shelf, Run run, const OpeningVisitor& visit);
void visit_public_openings_of(Connection& db, PlayerId player, std::optional<Seat> seat,
                              const OpeningVisitor& visit);

}  // namespace crownhead::library
