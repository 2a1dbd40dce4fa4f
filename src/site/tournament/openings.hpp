// Balloted openings: the lines that an organiser gives, and the positions that they lead to.
#pragma once

#include <span>

#include "site/tournament/terms.hpp"

namespace crownhead::tournament {

// In the game's own spelling, without move numbers, blank lines or repeats. Fails with
// "bad_tournament".
Result<std::vector<std::string>> read_openings(const game::Game& game,
                                               std::span<const std::string> lines);

// Of a line that `read_openings` gave. Empty, for the usual start, if it can no longer be played.
std::string position_after(const game::Game& game, std::string_view opening);

// The opening of a round, or of an arena's pairing. All come up before any comes again.
std::size_t draw_opening(const Terms& terms, std::size_t turn);

}  // namespace crownhead::tournament
