#include "games/draughts/wasm/facts.hpp"

#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/wasm/cells.hpp"

namespace crownhead::wasm {
namespace {

using namespace draughts;

std::string_view code_of(Pattern value) {
  switch (value) {
    case Pattern::dark_squares: return "dark_squares";
    case Pattern::mirrored: return "mirrored";
    case Pattern::all_squares: return "all_squares";
  }
  return {};
}

std::string_view code_of(Priority value) {
  switch (value) {
    case Priority::none: return "none";
    case Priority::most_pieces: return "most_pieces";
    case Priority::greatest_value: return "greatest_value";
    case Priority::king_captures: return "king_captures";
    case Priority::most_kings: return "most_kings";
    case Priority::earliest_kings: return "earliest_kings";
  }
  return {};
}

std::string_view code_of(Material value) {
  switch (value) {
    case Material::none: return "none";
    case Material::lone_king_against_one_or_two: return "lone_king_against_one_or_two";
    case Material::lone_king_while_against_three: return "lone_king_while_against_three";
    case Material::lone_king_against_three: return "lone_king_against_three";
    case Material::lone_king_on_long_diagonal: return "lone_king_on_long_diagonal";
    case Material::lone_king_against_three_kings_or_more:
      return "lone_king_against_three_kings_or_more";
    case Material::kings_among_four_or_five: return "kings_among_four_or_five";
    case Material::kings_among_six_or_seven: return "kings_among_six_or_seven";
    case Material::two_kings_against_one: return "two_kings_against_one";
    case Material::king_against_king: return "king_against_king";
    case Material::one_piece_each: return "one_piece_each";
    case Material::three_kings_against_one: return "three_kings_against_one";
    case Material::one_piece_each_and_no_capture: return "one_piece_each_and_no_capture";
  }
  return {};
}

std::string priority_json(Priority priority) { return json::text(code_of(priority)); }

std::string ending_json(const EndingLimit& limit) {
  return json::object({
      {"material", json::text(code_of(limit.material))},
      {"plies", json::number(limit.plies)},
  });
}

std::string squares_json(const Variant& variant) {
  return json::array(variant.board.squares(), [&](Square square) {
    return json::object({
        {"cell", cell_json(variant.board, square)},
        {"name", json::text(square_name(variant, square))},
    });
  });
}

}  // namespace

std::string facts_json(const Variant& variant) {
  return json::object({
      {"id", json::text(variant.id)},
      {"name", json::text(variant.name)},
      {"size", json::number(variant.board.size())},
      {"pattern", json::text(code_of(variant.board.pattern()))},
      {"squares", squares_json(variant)},
      {"numbered", json::boolean(variant.notation == Notation::numbers)},
      {"first", json::side(variant.first)},
      {"startFen", json::text(write_fen(variant, start_position(variant)))},
      {"houseRules", json::array(house_rules_for(variant), json::text)},
      {"kingsFly", json::boolean(variant.kings == Kings::flying)},
      {"kingsLandRightBehind", json::boolean(variant.kings_land == KingsLand::right_behind)},
      {"menStepInLines", json::boolean(variant.men_step == MenStep::in_lines_too)},
      {"capturesOnEightLines", json::boolean(variant.capture_lines == CaptureLines::all_eight)},
      {"menCaptureBackward", json::boolean(variant.men_capture == MenCapture::backward_too)},
      {"menTakeKings", json::boolean(variant.men_take == MenTake::any_piece)},
      {"crownsInPassing", json::boolean(variant.crowning == Crowning::in_passing)},
      {"takenLeaveAtOnce", json::boolean(variant.taken_pieces == TakenPieces::leave_at_once)},
      {"priorities", json::array(variant.priorities, priority_json)},
      {"kingMoveLimit", json::number(variant.king_move_limit)},
      {"firstKingWins", json::boolean(variant.first_king == FirstKing::wins)},
      {"noMoveWins", json::boolean(variant.no_move == NoMove::wins)},
      {"idlePlies", json::number(variant.draws.idle_plies)},
      {"endings", json::array(variant.draws.endings, ending_json)},
  });
}

}  // namespace crownhead::wasm
