#include "draughts/route.hpp"

#include <algorithm>

#include "draughts/generator/captures.hpp"
#include "draughts/route_finder.hpp"

namespace crownhead::draughts {
namespace {

Rank best_rank(const Variant& variant, const Position& position) {
  return CaptureSearch(OpenRules(variant, position.turn), placement_of<Bits128>(position)).rank();
}

std::optional<Move> legal_ending(const OpenCapturer& capturer, const Landing& landing, Rank best) {
  return capturer.rank(landing.choices) == best ? move_ending(capturer, landing) : std::nullopt;
}

Hop hop_of(const OpenCapturer& capturer, const Landing& before, const Landing& landing) {
  const auto move = move_ending(capturer, landing);
  const bool crowns = !before.choices.king && (landing.choices.king || (move && move->crowns));
  return {landing.square, square_of(landing.choices.taken ^ before.choices.taken), crowns};
}

std::vector<Hop> hops_of(const OpenCapturer& capturer, Stops path) {
  std::vector<Hop> hops;
  Landing before = outset(capturer);
  for (const Square stop : path.subspan(1)) {
    const Landing landing = *jump_to(capturer, before.stand(), stop);
    hops.push_back(hop_of(capturer, before, landing));
    before = landing;
  }
  return hops;
}

Hop step_of(const Move& move) { return {move.to, std::nullopt, move.crowns}; }

std::optional<Entry> enter_step(const MoveList& steps, Stops path) {
  Entry entry;
  for (const Move& move : steps) {
    if (move.from != path.front()) continue;
    if (path.size() == 1) entry.next.push_back(step_of(move));
    if (path.size() == 2 && path.back() == move.to) return Entry{{step_of(move)}, {}, move};
  }
  return entry.next.empty() ? std::nullopt : std::optional(entry);
}

}  // namespace

MoveList moves_fitting(const Variant& variant, const Position& position, Stops stops) {
  MoveList moves = legal_moves(variant, position);
  const auto keep = [&](auto fits) {
    moves.truncate(std::remove_if(moves.begin(), moves.end(), std::not_fn(fits)) - moves.begin());
  };
  keep([&](const Move& move) {
    return stops.size() >= 2 && move.from == stops.front() && move.to == stops.back() &&
           stops.size() <= std::max<std::size_t>(2, move.taken.size() + 1);
  });
  if (moves.empty() || (moves.size() == 1 && stops.size() == 2)) return moves;

  const OpenCapturer capturer = lift(variant, position, stops.front());
  const Rank best = best_rank(variant, position);
  const auto end = follow(capturer, stops);
  if (const auto whole = end ? legal_ending(capturer, *end, best) : std::nullopt) {
    keep([&](const Move& move) { return move == *whole; });
  } else if (stops.size() > 2) {
    keep([&](const Move& move) {
      Path path;
      path.push_back(move.from);
      return search_routes(capturer, outset(capturer), path, [&](const Landing& at, Stops route) {
        return passes(route, stops) && legal_ending(capturer, at, best) == move;
      });
    });
  }
  return moves;
}

Route route_of(const Variant& variant, const Position& position, const Move& move) {
  if (!move.is_capture()) return {move.from, {step_of(move)}};
  const OpenCapturer capturer = lift(variant, position, move.from);
  const Rank best = best_rank(variant, position);
  Path path;
  path.push_back(move.from);
  search_routes(capturer, outset(capturer), path, [&](const Landing& landing, Stops) {
    return legal_ending(capturer, landing, best) == move;
  });
  return {move.from, hops_of(capturer, path)};
}

std::optional<Entry> enter(const Variant& variant, const Position& position, Stops path) {
  if (path.empty() || !position.pieces(position.turn).contains(path.front())) return std::nullopt;
  const OpenCapturer capturer = lift(variant, position, path.front());
  if (!can_capture(capturer.rules(), placement_of<Bits128>(position))) {
    return enter_step(legal_moves(variant, position), path);
  }
  const auto end = follow(capturer, path);
  if (!end) return std::nullopt;
  const Rank best = best_rank(variant, position);
  Entry entry{.made = hops_of(capturer, path), .move = legal_ending(capturer, *end, best)};
  for (const Landing& next : next_landings(capturer, end->stand())) {
    Path rest;
    const auto is_legal = [&](const Landing& landing, Stops) {
      return legal_ending(capturer, landing, best).has_value();
    };
    if (search_routes(capturer, next, rest, is_legal)) {
      entry.next.push_back(hop_of(capturer, *end, next));
    }
  }
  if (!entry.move && entry.next.empty()) return std::nullopt;
  return entry;
}

}  // namespace crownhead::draughts
