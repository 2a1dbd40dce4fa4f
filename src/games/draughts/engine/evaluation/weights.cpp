#include "games/draughts/engine/evaluation/weights.hpp"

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
    .man = {78, 85},
    .advance = {-1, 2},
    .invasion = {2, 8},
    .back_row = {20, -2},
    .corner = {-20, -6},
    .centre = {7, -4},
    .edge = {20, -10},
    .support = {9, 4},
    .column = {1, 0},
    .mobility = {8, 9},
    .imbalance = {1, -3},
    .runaway = {40, 30},
    .king = {200, 160},
    .first_king = {70, 110},
    .king_place = {18, 8},
    .turn = {2, 2},
    .too_few_to_win = 2,
};

constexpr Weights large_board{
    .man = {84, 92},
    .advance = {0, 1},
    .invasion = {-4, 10},
    .back_row = {15, -2},
    .corner = {-16, -14},
    .centre = {4, -3},
    .edge = {15, -8},
    .support = {6, 4},
    .column = {1, 3},
    .mobility = {4, 7},
    .imbalance = {1, -3},
    .runaway = {55, 35},
    .king = {220, 170},
    .first_king = {85, 150},
    .king_place = {14, 16},
    .turn = {1, 3},
    .too_few_to_win = 3,
};

constexpr Weights frisian_board{
    .man = {85, 90},
    .advance = {0, 3},
    .invasion = {2, 6},
    .back_row = {14, 0},
    .edge = {10, 0},
    .support = {6, 4},
    .mobility = {5, 7},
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

constexpr Weights marching_in_lines{
    .man = {92, 96},
    .advance = {1, 3},
    .invasion = {4, 14},
    .back_row = {6, 0},
    .edge = {4, 2},
    .support = {3, 3},
    .column = {1, 2},
    .mobility = {1, 1},
    .runaway = {30, 45},
    .king = {300, 260},
    .first_king = {80, 80},
    .turn = {2, 2},
    .too_few_to_win = 1,
};

constexpr Weights racing{
    .man = {84, 92},
    .advance = {0, 1},
    .invasion = {0, 16},
    .back_row = {20, 10},
    .corner = {-16, -14},
    .centre = {4, -1},
    .edge = {15, -6},
    .support = {6, 4},
    .column = {1, 3},
    .mobility = {4, 7},
    .imbalance = {0, -3},
    .turn = {1, 3},
    .race = 60,
};

constexpr Weights giving_away{
    .man = {-45, -70},
    .advance = {-3, -3},
    .invasion = {-4, -4},
    .mobility = {3, 5},
    .king = {20, 0},
};

}  // namespace

const Weights& weights_of(const Variant& variant) {
  if (variant.no_move == NoMove::wins) return giving_away;
  if (variant.first_king == FirstKing::wins) return racing;
  if (variant.men_step == MenStep::in_lines_too) return marching_in_lines;
  if (variant.kings == Kings::short_range) return short_kings;
  if (variant.board.pattern() == Pattern::all_squares) return turkish_board;
  if (variant.capture_lines == CaptureLines::all_eight) return frisian_board;
  return variant.board.size() == 8 ? small_board : large_board;
}

}  // namespace crownhead::engine
