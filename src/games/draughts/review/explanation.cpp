#include "games/draughts/review/explanation.hpp"

#include <algorithm>

#include "games/draughts/rules/moves.hpp"
#include "games/draughts/rules/position_history.hpp"

namespace crownhead::engine {
namespace {

using namespace draughts;

constexpr std::size_t plies_shown = 6;

// A search's line may stop short of a capture that leaves no choice.
std::vector<Move> with_forced_captures(const Variant& variant, Position position,
                                       std::span<const Move> line) {
  std::vector<Move> moves(line.begin(), line.end());
  for (const Move& move : line) position = play(variant, position, move);
  for (;;) {
    const MoveList legal = legal_moves(variant, position);
    if (legal.size() != 1 || !legal.front().is_capture()) return moves;
    moves.push_back(legal.front());
    position = play(variant, position, legal.front());
  }
}

// The first move, and all that follows while the opponent has to capture.
std::vector<Move> forcing_part(std::vector<Move> line) {
  std::size_t end = std::min<std::size_t>(line.size(), 1);
  for (std::size_t reply = 1; reply < line.size() && line[reply].is_capture(); reply += 2) {
    end = reply + 1 < line.size() && line[reply + 1].is_capture() ? reply + 2 : reply + 1;
  }
  line.resize(end);
  return line;
}

// It never ends in the middle of an exchange.
std::vector<Move> beginning_of(std::vector<Move> line) {
  std::size_t end = std::min(line.size(), plies_shown);
  while (end < line.size() && line[end].is_capture()) ++end;
  line.resize(end);
  return line;
}

// By the first move and the run of captures after it.
int pieces_lost(std::span<const Move> line) {
  int lost = 0;
  for (std::size_t ply = 0; ply < line.size() && (ply == 0 || line[ply].is_capture()); ++ply) {
    lost += line[ply].taken.size() * (ply % 2 == 0 ? -1 : 1);
  }
  return lost;
}

}  // namespace

int lead_of(Side side, const Variant& variant, const Position& position) {
  const int crown = variant.kings == Kings::flying ? 2 : 1;
  const auto worth = [&](SquareSet army) {
    return army.size() + crown * (army & position.kings).size();
  };
  return worth(position.pieces(side)) - worth(position.pieces(opponent_of(side)));
}

bool must_capture(const Variant& variant, const Position& position) {
  const MoveList legal = legal_moves(variant, position);
  return !legal.empty() && legal.front().is_capture();
}

std::optional<Combination> shot_in(const Variant& variant, const Position& start,
                                   std::span<const Move> line) {
  review::Shot shot;
  std::vector<Move> moves = forcing_part(with_forced_captures(variant, start, line));
  if (moves.size() < 2) return std::nullopt;

  // A capture that opens the line is there for the taking, and is not won by the sacrifice.
  Position position = play(variant, start, moves.front());
  const int lead = lead_of(start.turn, variant, moves.front().is_capture() ? position : start);
  for (std::size_t ply = 1; ply < moves.size(); ++ply) {
    const Move& move = moves[ply];
    (ply % 2 == 0 ? shot.taken : shot.given) += move.taken.size();
    shot.crowns |= ply % 2 == 0 && move.crowns;
    position = play(variant, position, move);
  }
  const auto outcome = PositionHistory(variant, position).outcome();
  shot.wins = outcome && outcome->winner == seat_of(variant, start.turn);
  const bool gains = variant.no_move == NoMove::loses && shot.taken > 0 &&
                     lead_of(start.turn, variant, position) > lead &&
                     !must_capture(variant, position);
  if (!shot.wins && !gains) return std::nullopt;
  return Combination{shot, std::move(moves)};
}

review::Finding finding_of(const Variant& variant, const Position& before, const Move& move,
                           const review::Weighing<Move>& weighing) {
  const Position after = play(variant, before, move);
  std::vector<Move> best = beginning_of(with_forced_captures(variant, before, weighing.best));
  std::vector<Move> answer = beginning_of(with_forced_captures(variant, after, weighing.answer));
  review::Cause cause;
  if (is_error(weighing.grade)) {
    std::vector<Move> played = answer;
    played.insert(played.begin(), move);
    if (variant.no_move == NoMove::loses && pieces_lost(played) > pieces_lost(best)) {
      cause.dropped = std::max(pieces_lost(played), 0);
    }
    if (const auto missed = shot_in(variant, before, weighing.best)) {
      cause.missed = missed->shot;
      best = missed->moves;
    }
    if (const auto allowed = shot_in(variant, after, weighing.answer)) {
      cause.allowed = allowed->shot;
      answer = allowed->moves;
    }
  }
  return {.mover = before.turn,
          .grade = weighing.grade,
          .before = weighing.before,
          .after = weighing.after,
          .best = Line(variant, before).texts_of(best),
          .answer = Line(variant, after).texts_of(answer),
          .cause = cause};
}

}  // namespace crownhead::engine
