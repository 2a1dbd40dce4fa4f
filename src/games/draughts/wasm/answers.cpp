#include "games/draughts/wasm/answers.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "games/draughts/rules/explain.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/position_history.hpp"
#include "games/draughts/rules/route.hpp"
#include "games/draughts/wasm/cells.hpp"
#include "games/wasm/exchange.hpp"

namespace crownhead::wasm {
namespace {

using namespace draughts;

constexpr int square_bits = 7;
constexpr int run_bits = 15;

int packed_king_runs(const Position& position) {
  const auto pack = [](KingRun run) {
    return run.moves << square_bits | static_cast<int>(run.king);
  };
  return pack(position.king_runs[0]) | pack(position.king_runs[1]) << run_bits;
}

std::string hops_json(const Board& board, const std::vector<Hop>& hops) {
  return json::array(hops, [&](const Hop& hop) {
    return json::object({
        {"to", cell_json(board, hop.to)},
        {"taken", hop.taken ? cell_json(board, *hop.taken) : "null"},
        {"crowns", json::boolean(hop.crowns)},
    });
  });
}

// The way that `stops` spell out, or else the rules' choice among the move's routes.
std::vector<Hop> hops_of(const Subject& subject, const Move& move, Stops stops) {
  const auto entry = enter(subject.variant, subject.position, stops);
  if (entry && entry->move) return entry->made;
  return route_of(subject.variant, subject.position, move).hops;
}

// A square on which the move being entered can end, with one path that gets there.
struct End {
  Move move;
  std::vector<Square> path;
  bool shared = false;  // with a different move
};

// Follows every way on from a path, unless a contrived position has too many to wait for.
class EndSearch {
 public:
  explicit EndSearch(const Subject& subject) : subject_(subject) {}

  std::vector<End> from(Stops path) {
    path_.assign(path.begin(), path.end());
    if (!go_on()) ends_.clear();
    return std::move(ends_);
  }

 private:
  bool go_on() {
    if (steps_left_-- == 0) return false;
    const auto entry = enter(subject_.variant, subject_.position, path_);
    if (entry->move) note(*entry->move);
    for (const Hop& hop : entry->next) {
      path_.push_back(hop.to);
      if (!go_on()) return false;
      path_.pop_back();
    }
    return true;
  }

  void note(const Move& move) {
    const auto known =
        std::ranges::find(ends_, move.to, [](const End& end) { return end.move.to; });
    if (known == ends_.end()) {
      ends_.push_back({.move = move, .path = path_});
    } else if (known->move != move) {
      known->shared = true;
    }
  }

  const Subject& subject_;
  std::vector<Square> path_;
  std::vector<End> ends_;
  int steps_left_ = 500;
};

std::string end_json(const Variant& variant, const End& end) {
  std::string text;
  for (const Square square : end.path) {
    if (!text.empty()) text += end.move.is_capture() ? 'x' : '-';
    text += square_name(variant, square);
  }
  return json::object({
      {"square", cell_json(variant.board, end.move.to)},
      {"move", end.shared ? "null" : json::text(text)},
  });
}

std::string outcome_json(const Variant& variant, const game::Outcome& outcome) {
  return json::object({
      {"winner", outcome.winner ? json::side(side_of(variant, *outcome.winner)) : "null"},
      {"reason", json::text(outcome.ending.name)},
  });
}

}  // namespace

void restore_king_runs(Position& position, int packed) {
  for (KingRun& run : position.king_runs) {
    run.king = static_cast<Square>(packed & ((1 << square_bits) - 1));
    run.moves = static_cast<std::uint8_t>(packed >> square_bits);
    packed >>= run_bits;
  }
}

std::string position_json(const Subject& subject) {
  const auto& [variant, position] = subject;
  return json::object({
      {"fen", json::text(write_fen(variant, position))},
      {"kingRuns", json::number(packed_king_runs(position))},
      {"turn", json::side(position.turn)},
      {"white", cells_json(variant.board, position.white)},
      {"black", cells_json(variant.board, position.black)},
      {"kings", cells_json(variant.board, position.kings)},
  });
}

std::string movers_json(const Subject& subject) {
  const auto& [variant, position] = subject;
  const MoveList moves = legal_moves(variant, position);
  SquareSet movers{};
  for (const Move& move : moves) movers.insert(move.from);
  const bool must_capture =
      variant.capturing == Capturing::compulsory && !moves.empty() && moves.front().is_capture();
  return json::object({
      {"movers", cells_json(variant.board, movers)},
      {"captures", json::boolean(must_capture)},
  });
}

Result<std::string> play_json(const Subject& subject, std::string_view text) {
  const auto& [variant, position] = subject;
  const auto stops = read_stops(variant, text);
  if (!stops) return stops.error();
  const auto move = find_move(variant, position, *stops);
  if (!move) return move.error();
  return json::object({
      {"text", json::text(move_text(variant, position, *move))},
      {"from", cell_json(variant.board, move->from)},
      {"hops", hops_json(variant.board, hops_of(subject, *move, *stops))},
      {"after", position_json({variant, play(variant, position, *move)})},
  });
}

Result<std::string> standing_json(const Subject& subject, std::string_view question) {
  const auto edition = static_cast<game::Edition>(number_in(take_until(question, ' ')));
  PositionHistory history(subject.variant, subject.position, edition);
  while (!question.empty()) {
    const auto move = read_move(subject.variant, history.position(), take_until(question, ' '));
    if (!move) return move.error();
    history.play(*move);
  }
  const auto outcome = history.outcome();
  const auto draw_in = history.plies_to_draw();
  return json::object({
      {"outcome", outcome ? outcome_json(subject.variant, *outcome) : "null"},
      {"drawIn", draw_in ? json::number(*draw_in) : "null"},
  });
}

std::string progress_json(const Subject& subject, Stops path) {
  const Variant& variant = subject.variant;
  const auto entry = enter(variant, subject.position, path);
  if (!entry) return "null";
  const auto write_end = [&](const End& end) { return end_json(variant, end); };
  return json::object({
      {"made", hops_json(variant.board, entry->made)},
      {"next", hops_json(variant.board, entry->next)},
      {"ends", json::array(EndSearch(subject).from(path), write_end)},
  });
}

std::string fault_json(const Subject& subject, Stops stops) {
  const auto explanation = explain(subject.variant, subject.position, stops);
  if (!explanation) return "null";
  return json::object({
      {"rule", json::text(code_of(explanation->fault))},
      {"required", json::number(explanation->required)},
  });
}

std::string premoves_json(const Subject& subject, Square from) {
  const auto& [variant, position] = subject;
  SquareSet targets{};
  for (const Move& reply : legal_moves(variant, position)) {
    const Position next = play(variant, position, reply);
    const auto entry = enter(variant, next, std::array{from});
    if (!entry) continue;
    for (const Hop& hop : entry->next) targets.insert(hop.to);
    for (const Move& move : legal_moves(variant, next)) {
      if (move.from == from && move.to != from) targets.insert(move.to);
    }
  }
  return cells_json(variant.board, targets);
}

}  // namespace crownhead::wasm
