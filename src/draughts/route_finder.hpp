// Follows and finds the routes of captures, square by square.
#pragma once

#include <optional>

#include "draughts/generator/jumps.hpp"
#include "draughts/moves.hpp"

namespace crownhead::draughts {

using OpenStand = Stand<Bits128>;
using OpenCapturer = Capturer<OpenRules>;

// Where a jump came down.
struct Landing {
  OpenStand choices;  // every square on which that jump could have landed
  Square square;

  OpenStand stand() const { return choices.on(bit_of<Bits128>(square)); }
};

OpenCapturer lift(const Variant& variant, const Position& position, Square square);

// The landing from which a route sets out.
Landing outset(const OpenCapturer& capturer);

// In each direction, the nearest first.
List<Landing, 24> next_landings(const OpenCapturer& capturer, const OpenStand& stand);

std::optional<Landing> jump_to(const OpenCapturer& capturer, const OpenStand& stand, Square to);

// Makes one jump to each of `stops` after the first.
std::optional<Landing> follow(const OpenCapturer& capturer, Stops stops);

// The move, if the capture can end with this landing. It may still be outranked.
std::optional<Move> move_ending(const OpenCapturer& capturer, const Landing& landing);

// Calls `visit(landing, path)` for each landing on each route that goes on from `landing`, which
// is the end of `path`, until it returns true. Tells whether it did.
template <typename Visit>
bool search_routes(const OpenCapturer& capturer, const Landing& landing, Path& path,
                   const Visit& visit) {
  if (visit(landing, Stops(path))) return true;
  for (const Landing& next : next_landings(capturer, landing.stand())) {
    path.push_back(next.square);
    if (search_routes(capturer, next, path, visit)) return true;
    path.pop_back();
  }
  return false;
}

// Whether the path has the same ends as `stops`, and holds the others in order.
bool passes(Stops path, Stops stops);

}  // namespace crownhead::draughts
