#include "games/draughts/rules/explain.hpp"

#include <cstdlib>

#include "games/draughts/rules/generator/steps.hpp"
#include "games/draughts/rules/route_finder.hpp"

namespace crownhead::draughts {
namespace {

class Examiner {
 public:
  Examiner(const Variant& variant, const Position& position, Stops stops)
      : variant_(variant),
        position_(position),
        stops_(stops),
        capturer_(lift(variant, position, stops.front())),
        legal_(legal_moves(variant, position)) {
    for (const Move& move : legal_) movers_.insert(move.from);
  }

  std::optional<Explanation> explain() const {
    const Square from = stops_.front();
    if (is_won_by_crowning(variant_, placement_of<Bits128>(position_))) {
      return fault(Fault::already_crowned, *position_.kings.begin());
    }
    if (!position_.occupied().contains(from)) return fault(Fault::no_piece, from);
    if (!position_.pieces(position_.turn).contains(from)) {
      return fault(Fault::not_your_piece, from);
    }
    if (stops_.size() == 1) {
      return movers_.contains(from) ? std::nullopt : std::optional(why_piece_cannot_move());
    }
    if (!moves_fitting(variant_, position_, stops_).empty()) return std::nullopt;
    if (const auto end = follow(capturer_, stops_)) return why_capture_fails(*end);
    if (stops_.size() == 2 && can_step(position_.turn, stops_.back())) return why_step_fails();
    if (const auto end = find_route()) return why_capture_fails(*end);
    return why_hop_fails();
  }

 private:
  Explanation fault(Fault fault, Square square, int required = 0) const {
    return {fault, square, required, movers_};
  }

  bool must_capture() const {
    return variant_.capturing == Capturing::compulsory && !legal_.empty() &&
           legal_.front().is_capture();
  }

  // Were it of this side, and free of the limit on kings. To `to`, or anywhere.
  bool can_step(Side side, std::optional<Square> to = std::nullopt) const {
    auto placement = placement_of<Bits128>(position_);
    placement.own_run = {};
    bool found = false;
    for_each_step(OpenRules(variant_, side), placement, [&](const Ply<Bits128>& ply) {
      found = found || (square_of(ply.from) == stops_.front() && (!to || square_of(ply.to) == to));
    });
    return found;
  }

  Explanation why_step_fails() const {
    if (must_capture()) return fault(Fault::must_capture, stops_.front());
    return fault(Fault::king_move_limit, stops_.front(), variant_.king_move_limit);
  }

  Explanation why_piece_cannot_move() const {
    if (capturer_.can_jump(capturer_.start())) return why_capture_fails(outset(capturer_));
    if (must_capture() || can_step(position_.turn)) return why_step_fails();
    return fault(Fault::piece_is_stuck, stops_.front());
  }

  // The end of a route that passes the stops: a finished one if there is any.
  std::optional<Landing> find_route() const {
    std::optional<Landing> end;
    search_routes(capturer_, stops_, [&](const Landing& landing) {
      if (!end || !move_ending(capturer_, *end)) end = landing;
    });
    return end;
  }

  Explanation why_capture_fails(const Landing& end) const {
    if (!capturer_.can_jump(end.stand()) && capturer_.can_jump(end.choices)) {
      return fault(Fault::must_land_to_go_on, end.square);
    }
    const Rank best = best_rank(variant_, position_);
    const Rank reached = highest_rank_from(capturer_, end.stand()).value_or(best);
    for (std::size_t index = 0; index < variant_.priorities.size(); ++index) {
      const int required = score_in(best, index);
      if (score_in(reached, index) == required) continue;
      switch (variant_.priorities[index]) {
        case Priority::none: break;
        case Priority::most_pieces: return fault(Fault::most_pieces, end.square, required);
        case Priority::greatest_value: return fault(Fault::greatest_value, end.square);
        case Priority::king_captures: return fault(Fault::king_captures_first, end.square);
        case Priority::most_kings: return fault(Fault::most_kings, end.square, required);
        case Priority::earliest_kings: return fault(Fault::earliest_kings, end.square);
      }
    }
    return fault(Fault::must_go_on, end.square);
  }

  Explanation why_hop_fails() const {
    OpenStand stand = capturer_.start();
    std::size_t hop = 1;
    while (const auto landing = jump_to(capturer_, stand, stops_[hop])) {
      stand = landing->stand();
      ++hop;
    }
    return fault(broken_rule(stand, stops_[hop]), stops_[hop]);
  }

  // The rule without which the hop could be made.
  Fault broken_rule(const OpenStand& stand, Square to) const {
    if (to != stops_.front() && position_.occupied().contains(to)) return Fault::square_is_taken;
    if (stand.taken == 0 && can_step(opponent_of(position_.turn), to) &&
        !can_step(position_.turn, to)) {
      return Fault::man_moves_backward;
    }

    Variant lenient = variant_;
    const OpenCapturer capturer = lift(lenient, position_, stops_.front());
    OpenStand forgetful = stand;
    forgetful.heading = 0;
    if (jump_to(capturer, forgetful, to)) return Fault::turns_back;
    lenient.men_capture = MenCapture::backward_too;
    if (jump_to(capturer, stand, to)) return Fault::man_captures_backward;
    lenient.men_take = MenTake::any_piece;
    if (jump_to(capturer, stand, to)) return Fault::man_takes_king;
    lenient.kings_land = KingsLand::anywhere_behind;
    if (jump_to(capturer, stand, to)) return Fault::lands_too_far;
    forgetful.taken = 0;
    if (jump_to(capturer, forgetful, to)) return Fault::jumps_twice;
    if (variant_.step_lines == StepLines::usual_four) return Fault::out_of_reach;
    lenient.capture_lines = CaptureLines::all_eight;
    if (jump_to(capturer, stand, to)) return Fault::captures_diagonally;
    return stand.king || stand.taken != 0 ? Fault::out_of_reach : why_man_cannot_step(to);
  }

  // Where pieces step along all eight lines.
  Fault why_man_cannot_step(Square to) const {
    const Coordinates start = variant_.board.coordinates_of(stops_.front());
    const Coordinates end = variant_.board.coordinates_of(to);
    const int rows = position_.turn == Side::white ? start.row - end.row : end.row - start.row;
    const int columns = std::abs(end.column - start.column);
    if (rows == 0 && columns == 1) return Fault::man_steps_sideways;
    const bool is_ahead_in_line = rows > 1 && (columns == 0 || columns == rows);
    const bool lines_step = variant_.men_step == MenStep::in_lines_too;
    return lines_step && is_ahead_in_line ? Fault::broken_line : Fault::out_of_reach;
  }

  const Variant& variant_;
  const Position& position_;
  Stops stops_;
  OpenCapturer capturer_;
  MoveList legal_;
  SquareSet movers_{};
};

}  // namespace

std::optional<Explanation> explain(const Variant& variant, const Position& position, Stops stops) {
  if (stops.empty()) return std::nullopt;
  return Examiner(variant, position, stops).explain();
}

}  // namespace crownhead::draughts
