#include "games/chinese/notation.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/chinese/generator.hpp"
#include "games/chinese/moves.hpp"

namespace crownhead::chinese {
namespace {

constexpr std::string_view pass_text = "pass";

Error illegal_move(std::string_view text, const std::string& cause) {
  return {"illegal_move", in_quotes(text) + " is not legal: " + cause + "."};
}

std::string text_of(Hole hole) { return std::to_string(number_of(hole)); }

std::string cause_of(Fault fault, const Position& position, Move move) {
  const std::string from = text_of(move.from);
  const std::string to = text_of(move.to);
  switch (fault) {
    case Fault::no_peg: return "there is no peg on " + from;
    case Fault::not_your_peg:
      return "the peg on " + from + " is not " +
             std::string(name_of(position.colour(position.turn))) + "'s";
    case Fault::hole_is_taken: return "there is a peg on " + to;
    case Fault::out_of_reach: return "no step or chain of hops leads from " + from + " to " + to;
    case Fault::foreign_point: break;
  }
  return "a peg may stop only in the centre, its own start or its goal";
}

bool are_hops(const Position& position, const std::vector<Hole>& holes) {
  const Hops hops(position.occupied);
  const auto is_no_hop = [&](Hole from, Hole to) {
    return plane_of(from) != plane_of(to) ||
           (hops.once(plane_of(from), mask_of(from)) & mask_of(to)) == 0;
  };
  return std::ranges::adjacent_find(holes, is_no_hop) == holes.end();
}

}  // namespace

std::string move_text(Move move) {
  return move == pass ? std::string(pass_text) : text_of(move.from) + "-" + text_of(move.to);
}

Result<std::vector<Hole>> read_holes(std::string_view text) {
  std::vector<Hole> holes;
  for (std::string_view rest = text; !rest.empty() && holes.size() <= hole_count;) {
    const auto number = parse_number<int>(take_until(rest, '-'));
    if (!number) return illegal_move(text, "a move is written as from-to, such as 116-105");
    const auto hole = hole_numbered(*number);
    if (!hole) return illegal_move(text, "the holes are numbered from 1 to 121");
    holes.push_back(*hole);
  }
  if (holes.size() < 2 || holes.size() > hole_count || text.ends_with('-')) {
    return illegal_move(text, "a move is written as from-to, such as 116-105");
  }
  return holes;
}

Result<Move> read_move(const Position& position, std::string_view text) {
  text = trimmed(text);
  if (outcome_of(position)) return illegal_move(text, "the game is over");
  if (equal_ignoring_case(text, pass_text)) {
    if (legal_moves(position).front() == pass) return pass;
    return illegal_move(text, "only a player with no move passes");
  }
  const auto holes = read_holes(text);
  if (!holes) return holes.error();
  const Move move{holes->front(), holes->back()};
  if (const auto fault = fault_of(position, move)) {
    return illegal_move(text, cause_of(*fault, position, move));
  }
  if (holes->size() > 2 && !are_hops(position, *holes)) {
    return illegal_move(text, "those holes are not a chain of hops");
  }
  return move;
}

}  // namespace crownhead::chinese
