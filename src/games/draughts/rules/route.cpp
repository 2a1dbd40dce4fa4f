#include "games/draughts/rules/route.hpp"

#include <algorithm>
#include <functional>

#include "games/draughts/rules/generator/chart.hpp"
#include "games/draughts/rules/generator/stand_table.hpp"
#include "games/draughts/rules/route_finder.hpp"

namespace crownhead::draughts {
namespace {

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

std::optional<Entry> enter_step(const MoveList& moves, Stops path) {
  Entry entry;
  for (const Move& move : moves) {
    if (move.is_capture() || move.from != path.front()) continue;
    if (path.size() == 1) entry.next.push_back(step_of(move));
    if (path.size() == 2 && path.back() == move.to) return Entry{{step_of(move)}, {}, move};
  }
  return entry.next.empty() ? std::nullopt : std::optional(entry);
}

// Tells whether a capture under way can still become a legal move. It stops at the first route
// that does, and never looks twice into a dead end.
class RouteSearch {
 public:
  RouteSearch(const OpenCapturer& capturer, Rank best) : capturer_(capturer), best_(best) {}

  bool leads_to_a_move(const Landing& landing) {
    return legal_ending(capturer_, landing, best_) || goes_on_to_a_move(landing.stand());
  }

 private:
  bool goes_on_to_a_move(const OpenStand& stand) {
    const Bits128 untried = stand.squares & ~dead_ends_.squares_like(capturer_.variant(), stand);
    if (untried == 0) return false;
    for (const OpenStand& next : jumps_from(capturer_, stand.on(untried))) {
      const bool is_legal = capturer_.rank(next) == best_ && !capturer_.can_jump(next);
      if (is_legal || goes_on_to_a_move(next)) return true;
    }
    dead_ends_.add(capturer_.variant(), stand);
    return false;
  }

  const OpenCapturer& capturer_;
  Rank best_;
  StandTable<Bits128> dead_ends_;
};

std::optional<Entry> enter_capture(const Variant& variant, const Position& position, Stops path) {
  const OpenCapturer capturer = lift(variant, position, path.front());
  const auto end = follow(capturer, path);
  if (!end) return std::nullopt;

  const Rank best = best_rank(variant, position);
  Entry entry{.made = hops_of(capturer, path), .move = legal_ending(capturer, *end, best)};
  RouteSearch search(capturer, best);
  for (const OpenStand& next : jumps_from(capturer, end->stand())) {
    for (const Square square : SquareSet{next.squares}) {
      const Landing landing{next, square};
      if (search.leads_to_a_move(landing)) entry.next.push_back(hop_of(capturer, *end, landing));
    }
  }
  if (!entry.move && entry.next.empty()) return std::nullopt;
  return entry;
}

template <typename Predicate>
void keep_only(MoveList& moves, Predicate fits) {
  moves.truncate(std::remove_if(moves.begin(), moves.end(), std::not_fn(fits)) - moves.begin());
}

// Of captures that have the right ends. If there are too many routes to try, the ends decide.
void keep_those_that_pass(MoveList& captures, const OpenCapturer& capturer, Stops stops,
                          Rank best) {
  keep_only(captures, [&](const Move& move) { return move.taken.size() >= std::ssize(stops); });
  if (captures.empty()) return;
  MoveList passing;
  const Search search = search_routes(capturer, stops, [&](const Landing& landing) {
    if (const auto move = legal_ending(capturer, landing, best)) passing.push_back(*move);
  });
  if (search == Search::given_up) return;
  keep_only(captures, [&](const Move& move) { return std::ranges::count(passing, move) != 0; });
}

}  // namespace

MoveList moves_fitting(const Variant& variant, const Position& position, Stops stops) {
  MoveList moves = legal_moves(variant, position);
  keep_only(moves, [&](const Move& move) {
    return stops.size() >= 2 && move.from == stops.front() && move.to == stops.back();
  });
  // Where capturing is optional, a capture may come round to where a step leads.
  const auto is_step = [](const Move& move) { return !move.is_capture(); };
  if (stops.size() == 2 && std::ranges::any_of(moves, is_step)) keep_only(moves, is_step);
  if (moves.empty() || (moves.size() == 1 && stops.size() == 2)) return moves;

  const OpenCapturer capturer = lift(variant, position, stops.front());
  const Rank best = best_rank(variant, position);
  const auto end = follow(capturer, stops);
  if (const auto whole = end ? legal_ending(capturer, *end, best) : std::nullopt) {
    keep_only(moves, [&](const Move& move) { return move == *whole; });
  } else if (stops.size() > 2) {
    keep_those_that_pass(moves, capturer, stops, best);
  }
  return moves;
}

Route route_of(const Variant& variant, const Position& position, const Move& move) {
  if (!move.is_capture()) return {move.from, {step_of(move)}};
  if (move.taken.size() == 1) return {move.from, {{move.to, *move.taken.begin(), move.crowns}}};
  const auto chart = chart_of(variant, position);
  const auto charted = chart->paths.find(move);
  assert(charted != chart->paths.end());
  return {move.from, hops_of(lift(variant, position, move.from), charted->second)};
}

std::optional<Entry> enter(const Variant& variant, const Position& position, Stops path) {
  if (path.empty() || !position.pieces(position.turn).contains(path.front())) return std::nullopt;
  const auto placement = placement_of<Bits128>(position);
  if (is_won_by_crowning(variant, placement)) return std::nullopt;
  if (!can_capture(OpenRules(variant, position.turn), placement)) {
    return enter_step(legal_moves(variant, position), path);
  }
  auto capture = enter_capture(variant, position, path);
  if (variant.capturing == Capturing::compulsory) return capture;
  auto step = enter_step(legal_moves(variant, position), path);
  if (!step) return capture;
  if (capture) step->next.insert(step->next.end(), capture->next.begin(), capture->next.end());
  return step;
}

}  // namespace crownhead::draughts
