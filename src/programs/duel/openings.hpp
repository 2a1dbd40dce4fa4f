// Varied and fair starts for games between programs, and ballots for tournaments.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "games/draughts/engine/line.hpp"

namespace crownhead::duel {

// A few random plies each, ending in different positions that a short search finds about level.
std::vector<engine::Line> draw_openings(const engine::Variant& variant, std::size_t count,
                                        std::uint64_t seed);

// At most `count` of the lines, in an order that the seed fixes.
std::vector<engine::Line> pick_openings(std::vector<engine::Line> lines, std::size_t count,
                                        std::uint64_t seed);

// At most `count` lines of exactly `plies`, for people to play from both sides. They end in
// different positions that a deep search finds level, and are the same on every run.
std::vector<engine::Line> choose_ballots(const engine::Variant& variant, int plies,
                                         std::size_t count);

// Those of one duel. Several threads may read them at once.
class Openings {
 public:
  Openings() = default;
  Openings(std::vector<engine::Line> lines);

  // The same as `draw_openings` gives, but each is drawn when it is first wanted: a sequential
  // test seldom needs them all.
  Openings(const engine::Variant& variant, std::size_t count, std::uint64_t seed);

  std::size_t size() const { return count_; }
  engine::Line operator[](std::size_t index) const { return at_(index); }

 private:
  std::size_t count_ = 0;
  std::function<engine::Line(std::size_t)> at_;
};

}  // namespace crownhead::duel
