// The real generator against the plain one, on seeded random positions of every variant.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "games/draughts/rules/explain.hpp"
#include "games/draughts/rules/generator/chart.hpp"
#include "games/draughts/rules/perft.hpp"
#include "games/draughts/rules/route.hpp"
#include "tests/games/draughts/rules/plain_generator.hpp"
#include "tests/games/draughts/rules/support.hpp"

namespace crownhead::draughts {
namespace {

using Squares = std::vector<Square>;
using Routes = std::vector<PlainRoute>;

constexpr int positions_per_property = 200;

std::vector<Move> moves_of(const Routes& routes) {
  std::vector<Move> moves;
  for (const PlainRoute& route : routes) {
    if (std::ranges::count(moves, route.move) == 0) moves.push_back(route.move);
  }
  return moves;
}

Squares path_of(const Route& route) {
  Squares path{route.from};
  for (const Hop& hop : route.hops) path.push_back(hop.to);
  return path;
}

bool passes(const Squares& path, const Squares& stops) {
  if (path.front() != stops.front() || path.back() != stops.back()) return false;
  std::size_t met = 1;
  for (std::size_t index = 1; index + 1 < path.size(); ++index) {
    if (met + 1 < stops.size() && path[index] == stops[met]) ++met;
  }
  return met + 1 == stops.size();
}

std::vector<Move> plain_fits(Routes routes, const Squares& stops) {
  for (const PlainRoute& route : routes) {
    if (route.path == stops) return {route.move};
  }
  std::erase_if(routes, [&](const PlainRoute& route) { return !passes(route.path, stops); });
  return moves_of(routes);
}

class RandomPositions : public testing::TestWithParam<const Variant*> {
 protected:
  const Variant& variant = *GetParam();
  Random random{2024};

  Square any_square() {
    return *variant.board.square_numbered(1 + random.below(variant.board.square_count()));
  }

  // Few pieces to move and many to take make for long captures.
  Position any_position() {
    Position position{.turn = random.below(2) == 0 ? Side::white : Side::black};
    const int army = start_position(variant).white.size();
    for (const Side side : {Side::white, Side::black}) {
      // Where a king ends the game, a position with one has little to show.
      const bool has_kings = random.below(variant.first_king == FirstKing::wins ? 16 : 2) == 0;
      const int most = side == position.turn && random.below(3) != 0 ? 3 : army;
      for (int left = 1 + random.below(most); left > 0; --left) {
        const Square square = any_square();
        if (position.occupied().contains(square)) continue;
        const bool is_crowned = variant.board.crowning_row(side).contains(square);
        if (is_crowned && !has_kings && variant.first_king == FirstKing::wins) continue;
        (side == Side::white ? position.white : position.black).insert(square);
        if ((has_kings && random.below(2) == 0) || is_crowned) position.kings.insert(square);
      }
    }
    return position;
  }

  template <typename Check>
  void for_each_position(Check check) {
    for (int round = 0; round < positions_per_property && !HasFailure();) {
      const Position position = any_position();
      const MoveList moves = legal_moves(variant, position);
      const bool is_beyond_the_plain_generator =
          std::ranges::any_of(moves, [](const Move& move) { return move.taken.size() > 7; });
      if (is_beyond_the_plain_generator) continue;
      SCOPED_TRACE(write_fen(variant, position));
      check(position, plain_routes(variant, position));
      ++round;
    }
  }

  const PlainRoute& any_of(const Routes& routes) { return routes[random.below(routes.size())]; }
};

TEST_P(RandomPositions, HaveThePlainGeneratorsMoves) {
  for_each_position([&](const Position& position, const Routes& routes) {
    const std::vector<Move> expected = moves_of(routes);
    EXPECT_TRUE(std::ranges::is_permutation(legal_moves(variant, position), expected));
    EXPECT_EQ(perft(variant, position, 1), expected.size());
    EXPECT_EQ(has_legal_move(variant, position), !expected.empty());

    std::uint64_t replies = 0;
    for (const Move& move : expected) {
      Position next = play(variant, position, move);
      replies += legal_moves(variant, next).size();
      next.king_runs = {};
      EXPECT_EQ(next, plain_play(position, move));
    }
    EXPECT_EQ(perft(variant, position, 2), replies);
  });
}

// A copy of a variant has no generator of its own, and gets the one that the browser runs.
TEST_P(RandomPositions, HaveTheSameMovesInTheBrowsersGenerator) {
  const Variant copy = variant;
  for_each_position([&](const Position& position, const Routes& routes) {
    EXPECT_TRUE(std::ranges::is_permutation(legal_moves(copy, position), moves_of(routes)));
    EXPECT_EQ(has_legal_move(copy, position), !routes.empty());
  });
}

TEST_P(RandomPositions, AreChartedWithLegalRoutes) {
  for_each_position([&](const Position& position, const Routes& routes) {
    if (is_won_by_crowning(variant, placement_of<Bits128>(position))) return;
    std::vector<Move> captures = moves_of(routes);
    std::erase_if(captures, [](const Move& move) { return !move.is_capture(); });
    const auto chart = chart_of(variant, position);
    EXPECT_EQ(chart->paths.size(), captures.size());

    for (const Move& move : captures) {
      ASSERT_TRUE(chart->paths.contains(move));
      const Route route = route_of(variant, position, move);
      const auto plain = std::ranges::find(routes, path_of(route), &PlainRoute::path);
      ASSERT_NE(plain, routes.end());
      EXPECT_EQ(plain->move, move);
      EXPECT_TRUE(std::ranges::equal(route.hops, plain->taken, {}, &Hop::taken));
      EXPECT_EQ(std::ranges::count(route.hops, true, &Hop::crowns), move.crowns ? 1 : 0);
    }
  });
}

TEST_P(RandomPositions, OfferExactlyTheHopsOfLegalRoutes) {
  for_each_position([&](const Position& position, const Routes& routes) {
    if (routes.empty()) return;
    const PlainRoute& chosen = any_of(routes);
    Squares path;
    for (const Square stop : chosen.path) {
      path.push_back(stop);
      std::set<Square> expected;
      for (const PlainRoute& route : routes) {
        const auto [rest, unmatched] = std::ranges::mismatch(route.path, path);
        if (unmatched == path.end() && rest != route.path.end()) expected.insert(*rest);
      }
      const Entry entry = enter(variant, position, path).value();
      EXPECT_TRUE(std::ranges::is_permutation(entry.next, expected, {}, &Hop::to));
      EXPECT_EQ(entry.made.size(), path.size() - 1);
      EXPECT_EQ(entry.move, path == chosen.path ? std::optional(chosen.move) : std::nullopt);
    }
  });
}

TEST_P(RandomPositions, FitAnyStopsOrExplainWhyNot) {
  for_each_position([&](const Position& position, const Routes& routes) {
    for (int attempt = 0; attempt < 4 && !routes.empty(); ++attempt) {
      const Squares& path = any_of(routes).path;
      Squares stops{path.front()};
      for (std::size_t index = 1; index < path.size(); ++index) {
        if (random.below(8) == 0) stops.push_back(any_square());
        if (random.below(4) != 0) stops.push_back(path[index]);
      }
      if (stops.size() == 1) stops.push_back(any_square());
      const std::vector<Move> expected = plain_fits(routes, stops);
      EXPECT_TRUE(std::ranges::is_permutation(moves_fitting(variant, position, stops), expected));
      EXPECT_EQ(explain(variant, position, stops).has_value(), expected.empty());
    }
  });
}

TEST_P(RandomPositions, ReadBackFromTheirText) {
  for_each_position([&](const Position& position, const Routes&) {
    EXPECT_EQ(set_up(variant, write_fen(variant, position)), position);
    const MoveList moves = legal_moves(variant, position);
    const std::vector<std::string> texts = legal_move_texts(variant, position);
    ASSERT_EQ(texts.size(), moves.size());
    for (std::size_t index = 0; index < moves.size(); index += 1 + moves.size() / 4) {
      const Move& move = moves[index];
      EXPECT_EQ(move_text(variant, position, move), texts[index]);
      EXPECT_EQ(must(read_move(variant, position, texts[index])), move);
      EXPECT_EQ(must(read_move(variant, position, path_text(variant, position, move))), move);
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Variants, RandomPositions, testing::ValuesIn(variants),
                         testing::PrintToStringParamName());

// Each variant with all that it offers, and Italian, whose captures are the most involved, with
// each alone.
std::vector<const Variant*> variants_at_home() {
  std::vector<const Variant*> homes;
  for (const Variant* variant : variants) {
    const auto offered = house_rules_for(*variant);
    if (!offered.empty()) homes.push_back(&at_home(*variant, {offered.begin(), offered.end()}));
  }
  for (const std::string_view rule : house_rules_for(italian)) {
    homes.push_back(&at_home(italian, {std::string(rule)}));
  }
  return homes;
}

INSTANTIATE_TEST_SUITE_P(HouseRules, RandomPositions, testing::ValuesIn(variants_at_home()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace crownhead::draughts
