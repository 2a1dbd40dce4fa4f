// Eight opponents made from one strong engine. Its own weakest setting still beats a beginner, so
// each level asks for several lines, and misjudges each by a seeded amount.
#pragma once

#include <array>
#include <cstdint>

#include "games/chess/engine/uci.hpp"

namespace crownhead::chess {

struct Level {
  int depth;
  int lines;
  engine::Score noise;  // about the standard deviation of its misjudgement
};

inline constexpr auto levels = std::to_array<Level>({
    {.depth = 1, .lines = 64, .noise = 1500},
    {.depth = 1, .lines = 64, .noise = 400},
    {.depth = 2, .lines = 32, .noise = 200},
    {.depth = 3, .lines = 16, .noise = 110},
    {.depth = 4, .lines = 8, .noise = 60},
    {.depth = 6, .lines = 5, .noise = 30},
    {.depth = 9, .lines = 3, .noise = 12},
    {.depth = 13, .lines = 2, .noise = 4},
});

Search search_at(const Level& level, Variant variant, const History& history);

// The same report, position and seed give the same line.
const Candidate& choice_at(const Level& level, const Report& report, const Position& position,
                           std::uint32_t seed);

}  // namespace crownhead::chess
