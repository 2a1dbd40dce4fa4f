// A segment of the explorer's index: the edges of a run of games, sorted and cut into pages.
//
// A page is a row of entries. Each has its edge (8 bytes) and a number of games (1), and for each
// of those its id, counted from the run's first, above two bits of score (4). If it has
// `most_examples` games, they are the last of more, and the counts of all by score (2 each) come
// before them. No position is spread over two pages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/library/tally.hpp"

namespace crownhead::library {

inline constexpr std::int64_t most_segment_games = 32'768;
inline constexpr GameId widest_segment = GameId{1} << 30;

struct IndexPage {
  PositionKey last_position;
  std::string entries;
};

class SegmentBuilder {
 public:
  explicit SegmentBuilder(GameId first) : first_(first) {}

  void add(const Opening& opening);

  // In the order of their positions.
  std::vector<IndexPage> pages() &&;

  struct [[gnu::packed]] Visit {
    Edge edge;
    std::uint32_t game;  // as in a page
  };

 private:
  GameId first_;
  std::vector<Visit> visits_;
};

// Adds what the page says of the position. False if the page is damaged.
[[nodiscard]] bool count_page(Tally& tally, PositionKey position, std::string_view entries,
                              GameId first);

}  // namespace crownhead::library
