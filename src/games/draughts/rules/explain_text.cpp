// An Explanation in words.

#include "games/draughts/rules/explain.hpp"
#include "games/draughts/rules/notation.hpp"

namespace crownhead::draughts {
namespace {

std::string counted(int number, std::string_view noun) {
  return std::to_string(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

// Such as "the piece on 9 or 14".
std::string movers_of(const Variant& variant, const Explanation& explanation) {
  std::string text = "the piece on ";
  int left = explanation.movers.size();
  for (const Square square : explanation.movers) {
    text += square_name(variant, square);
    if (--left > 0) text += left == 1 ? " or " : ", ";
  }
  return text;
}

}  // namespace

std::string_view code_of(Fault fault) {
  switch (fault) {
    case Fault::already_crowned: return "already_crowned";
    case Fault::no_piece: return "no_piece";
    case Fault::not_your_piece: return "not_your_piece";
    case Fault::piece_is_stuck: return "piece_is_stuck";
    case Fault::square_is_taken: return "square_is_taken";
    case Fault::out_of_reach: return "out_of_reach";
    case Fault::man_moves_backward: return "man_moves_backward";
    case Fault::man_steps_sideways: return "man_steps_sideways";
    case Fault::broken_line: return "broken_line";
    case Fault::captures_diagonally: return "captures_diagonally";
    case Fault::lands_too_far: return "lands_too_far";
    case Fault::man_captures_backward: return "man_captures_backward";
    case Fault::man_takes_king: return "man_takes_king";
    case Fault::jumps_twice: return "jumps_twice";
    case Fault::turns_back: return "turns_back";
    case Fault::king_move_limit: return "king_move_limit";
    case Fault::must_capture: return "must_capture";
    case Fault::must_go_on: return "must_go_on";
    case Fault::must_land_to_go_on: return "must_land_to_go_on";
    case Fault::most_pieces: return "most_pieces";
    case Fault::greatest_value: return "greatest_value";
    case Fault::king_captures_first: return "king_captures_first";
    case Fault::most_kings: return "most_kings";
    case Fault::earliest_kings: return "earliest_kings";
  }
  return {};
}

std::string describe(const Variant& variant, const Explanation& explanation) {
  const std::string square = square_name(variant, explanation.square);
  const std::string movers = movers_of(variant, explanation);
  const std::string in_variant = "In " + std::string(variant.name) + " ";
  switch (explanation.fault) {
    case Fault::already_crowned: return in_variant + "the game ends when a man is crowned.";
    case Fault::no_piece: return "There is no piece on " + square + ".";
    case Fault::not_your_piece: return "The piece on " + square + " is the opponent's.";
    case Fault::piece_is_stuck: return "The piece on " + square + " has nowhere to go.";
    case Fault::square_is_taken: return "There is already a piece on " + square + ".";
    case Fault::out_of_reach: return "The piece cannot reach " + square + ".";
    case Fault::man_moves_backward: return "A man cannot step backward; only a king can.";
    case Fault::man_steps_sideways: return in_variant + "a man cannot step sideways.";
    case Fault::broken_line:
      return in_variant + "a man goes further than a step only along an unbroken line of its " +
             "own men, to the square right in front of them.";
    case Fault::captures_diagonally:
      return in_variant + "captures run along rows and columns, never along diagonals.";
    case Fault::lands_too_far:
      return in_variant + "a king lands right behind the piece that it takes.";
    case Fault::man_captures_backward: return in_variant + "a man cannot capture backward.";
    case Fault::man_takes_king: return in_variant + "a man cannot take a king.";
    case Fault::jumps_twice: return "A piece cannot be jumped twice in one move.";
    case Fault::turns_back: return in_variant + "a capture cannot turn straight back.";
    case Fault::king_move_limit:
      return in_variant + "a player who still has a man may make only " +
             counted(explanation.required, "quiet move") + " in a row with the same king.";
    case Fault::must_capture: return "Capturing is compulsory: take with " + movers + ".";
    case Fault::must_go_on: return "The capture must go on from " + square + ".";
    case Fault::must_land_to_go_on:
      return "The king cannot stop on " + square + ": it must land where it can capture again.";
    case Fault::most_pieces:
      return in_variant + "the capture that takes the most pieces is compulsory: take " +
             counted(explanation.required, "piece") + " with " + movers + ".";
    case Fault::greatest_value:
      return in_variant + "the capture of the greatest value is compulsory, and a king is worth " +
             "just under two men: take with " + movers + ".";
    case Fault::king_captures_first:
      return in_variant + "a king's capture comes before a man's: take with " + movers + ".";
    case Fault::most_kings:
      return in_variant + "the longest capture that takes the most kings is compulsory: take " +
             counted(explanation.required, "king") + " with " + movers + ".";
    case Fault::earliest_kings:
      return in_variant + "the one of equal captures that meets its kings first is compulsory.";
  }
  return {};
}

}  // namespace crownhead::draughts
