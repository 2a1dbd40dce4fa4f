#include "draughts/route_finder.hpp"

#include <algorithm>

namespace crownhead::draughts {

OpenCapturer lift(const Variant& variant, const Position& position, Square square) {
  return {OpenRules(variant, position.turn), placement_of<Bits128>(position),
          bit_of<Bits128>(square)};
}

Landing outset(const OpenCapturer& capturer) {
  return {capturer.start(), square_of(capturer.start().squares)};
}

List<Landing, 24> next_landings(const OpenCapturer& capturer, const OpenStand& stand) {
  List<Landing, 24> landings;
  capturer.for_each_jump(stand, [&](const OpenStand& next) {
    const std::size_t first = landings.size();
    for (const Square square : SquareSet{next.squares}) landings.push_back({next, square});
    if (next.heading < 0) std::reverse(landings.begin() + first, landings.end());
  });
  return landings;
}

std::optional<Landing> jump_to(const OpenCapturer& capturer, const OpenStand& stand, Square to) {
  for (const Landing& landing : next_landings(capturer, stand)) {
    if (landing.square == to) return landing;
  }
  return std::nullopt;
}

std::optional<Landing> follow(const OpenCapturer& capturer, Stops stops) {
  std::optional<Landing> landing = outset(capturer);
  for (const Square stop : stops.subspan(1)) {
    landing = jump_to(capturer, landing->stand(), stop);
    if (!landing) break;
  }
  return landing;
}

std::optional<Move> move_ending(const OpenCapturer& capturer, const Landing& landing) {
  if (landing.choices.taken == 0 || capturer.can_jump(landing.choices)) return std::nullopt;
  const auto ply = capturer.finish(landing.choices, bit_of<Bits128>(landing.square));
  const bool crowns = ply.king != 0 && !capturer.start().king;
  return Move{{ply.taken}, square_of(ply.from), landing.square, crowns};
}

bool passes(Stops path, Stops stops) {
  if (path.size() < stops.size() || path.back() != stops.back()) return false;
  std::size_t met = 0;
  for (const Square square : path.first(path.size() - 1)) {
    if (met + 1 < stops.size() && square == stops[met]) ++met;
  }
  return met + 1 == stops.size();
}

}  // namespace crownhead::draughts
