// The ways in which one draughts variant differs from another.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/ids.hpp"
#include "games/draughts/rules/board.hpp"

namespace crownhead::draughts {

enum class Notation : std::uint8_t { numbers, letters };

enum class Kings : std::uint8_t { short_range, flying };

// The rows on which a side's men start.
enum class Lineup : std::uint8_t {
  all_but_the_middle,  // which is two rows
  back_row,
  two_back_rows,
  second_and_third_rows,
  trapezium,  // three back rows, each a man shorter at both ends than the one behind it
};

// The usual four lines are the diagonals, or the rows and columns on a board that uses all its
// squares. Where pieces step along all eight, men go only forward.
enum class StepLines : std::uint8_t { usual_four, all_eight };
enum class CaptureLines : std::uint8_t { usual_four, all_eight };

// An unbroken line of men steps along itself as if its last man went to the front.
enum class MenStep : std::uint8_t { alone, in_lines_too };

// Even an optional capture, once begun, is finished.
enum class Capturing : std::uint8_t { compulsory, optional };

// Of a flying king, after the piece that it takes.
enum class KingsLand : std::uint8_t { anywhere_behind, right_behind };

enum class MenCapture : std::uint8_t { never_backward, backward_too };
enum class MenTake : std::uint8_t { any_piece, only_men };
enum class Crowning : std::uint8_t { at_the_end, in_passing };
enum class TakenPieces : std::uint8_t { leave_at_the_end, leave_at_once };

// Straight back the way that it came, which is open to a capture only if pieces leave at once.
enum class TurningBack : std::uint8_t { forbidden, allowed };

enum class FirstKing : std::uint8_t { plays_on, wins };
enum class NoMove : std::uint8_t { loses, wins };

// A ground on which one capture must be preferred to another.
enum class Priority : std::uint8_t {
  none,
  most_pieces,
  greatest_value,  // a man is worth 100 and a king 199
  king_captures,
  most_kings,
  earliest_kings,
};

// Endgame files hold these numbers, so a new one goes last.
enum class Material : std::uint8_t {
  none,
  lone_king_against_one_or_two,   // pieces that include a king
  lone_king_while_against_three,  // the same
  lone_king_on_long_diagonal,     // which it has to itself, against three that include a king
  lone_king_against_three_kings_or_more,
  kings_among_four_or_five,  // on both sides; a capture or a crowning starts the count afresh
  kings_among_six_or_seven,  // the same
  two_kings_against_one,
  king_against_king,
  one_piece_each,
  lone_king_against_three,  // that include a king; once begun, the count runs to the game's end
  three_kings_against_one,
  one_piece_each_and_no_capture,
};

// The game is drawn when this material has stood for so many plies.
struct EndingLimit {
  Material material = Material::none;
  int plies = 0;
};

inline constexpr std::size_t max_ending_limits = 5;

struct DrawRules {
  int idle_plies;  // with no capture and no man moved forward
  std::array<EndingLimit, max_ending_limits> endings{};
};

struct Variant {
  std::string_view id;
  std::string_view name;
  std::string_view alias{};
  Board board;
  Notation notation = Notation::numbers;
  Side first = Side::white;
  Lineup lineup = Lineup::all_but_the_middle;
  Kings kings = Kings::short_range;
  KingsLand kings_land = KingsLand::anywhere_behind;
  StepLines step_lines = StepLines::usual_four;
  MenStep men_step = MenStep::alone;
  Capturing capturing = Capturing::compulsory;
  CaptureLines capture_lines = CaptureLines::usual_four;
  MenCapture men_capture = MenCapture::never_backward;
  MenTake men_take = MenTake::any_piece;
  Crowning crowning = Crowning::at_the_end;
  TakenPieces taken_pieces = TakenPieces::leave_at_the_end;
  TurningBack turning_back = TurningBack::forbidden;
  std::array<Priority, 4> priorities{};  // the weightiest first
  int king_move_limit = 0;  // quiet moves in a row by one king while its side has a man; 0: any
  FirstKing first_king = FirstKing::plays_on;
  NoMove no_move = NoMove::loses;
  DrawRules draws;
  const Variant* derived_from = nullptr;  // by house rules
};

constexpr Seat seat_of(const Variant& variant, Side side) {
  return seat_at(side == variant.first ? 0 : 1);
}

constexpr Side side_of(const Variant& variant, Seat seat) {
  return index_of(seat) == 0 ? variant.first : opponent_of(variant.first);
}

}  // namespace crownhead::draughts
