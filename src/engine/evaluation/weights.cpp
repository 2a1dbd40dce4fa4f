#include "engine/evaluation/weights.hpp"

namespace crownhead::engine {
namespace {

using namespace draughts;

constexpr Weights short_kings{
    .man = {72, 98},
    .advance = {-4, 4},
    .invasion = {1, 2},
    .back_row = {24, 10},
    .corner = {-20, -16},
    .centre = {5, -2},
    .edge = {18, -6},
    .support = {14, -3},
    .column = {-1, 5},
    .mobility = {13, 5},
    .imbalance = {0, -1},
    .runaway = {35, 0},
    .king = {150, 130},
    .first_king = {4, 7},
    .king_place = {18, 2},
    .turn = {1, 1},
};

constexpr Weights small_board{
    .man = {100, 100},
    .advance = {-1, 3},
    .invasion = {2, 5},
    .back_row = {10, 2},
    .corner = {-10, -4},
    .centre = {3, 2},
    .edge = {-2, -2},
    .support = {2, 1},
    .column = {2, 1},
    .mobility = {3, 4},
    .imbalance = {-1, -1},
    .runaway = {40, 35},
    .king = {200, 190},
    .first_king = {60, 70},
    .king_place = {10, 20},
    .turn = {2, 2},
    .too_few_to_win = 2,
};

constexpr Weights large_board{
    .man = {100, 100},
    .advance = {-1, 3},
    .invasion = {1, 5},
    .back_row = {7, 0},
    .corner = {-10, -4},
    .centre = {2, 1},
    .edge = {-2, -2},
    .support = {2, 1},
    .column = {2, 1},
    .mobility = {2, 3},
    .imbalance = {-1, -1},
    .runaway = {45, 40},
    .king = {220, 200},
    .first_king = {80, 150},
    .king_place = {10, 15},
    .turn = {2, 2},
    .too_few_to_win = 3,
};

constexpr Weights frisian_board{
    .man = {100, 100},
    .advance = {0, 3},
    .invasion = {2, 6},
    .back_row = {6, 0},
    .support = {2, 1},
    .mobility = {2, 3},
    .runaway = {45, 40},
    .king = {300, 280},
    .first_king = {50, 50},
    .too_few_to_win = 1,
};

constexpr Weights turkish_board{
    .man = {100, 100},
    .advance = {1, 4},
    .invasion = {8, 12},
    .edge = {4, 2},
    .support = {3, 2},
    .mobility = {1, 1},
    .runaway = {10, 20},
    .king = {350, 300},
    .first_king = {80, 80},
    .too_few_to_win = 1,
};

constexpr Weights giving_away{
    .man = {-10, -40},
    .mobility = {8, 12},
    .king = {-20, -40},
};

}  // namespace

const Weights& weights_of(const Variant& variant) {
  if (variant.no_move == NoMove::wins) return giving_away;
  if (variant.kings == Kings::short_range) return short_kings;
  if (variant.board.pattern() == Pattern::all_squares) return turkish_board;
  if (variant.capture_lines == CaptureLines::all_eight) return frisian_board;
  return variant.board.size() == 8 ? small_board : large_board;
}

}  // namespace crownhead::engine
