#include "programs/mining/miner.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "programs/mining/description.hpp"

namespace crownhead::mining {
namespace {

// `nodes` divided by these are for finding a candidate, and for sifting it before it is confirmed.
constexpr std::uint64_t glance = 100;
constexpr std::uint64_t second_look = 10;

// Its moves, and each position in which the solver moves.
std::vector<std::string> marks_of(const Sequence& solution) {
  std::vector<std::string> marks(1);
  for (std::size_t ply = 0; ply < solution.plies.size(); ++ply) {
    marks.front() += solution.plies[ply].move + ' ';
    if (ply % 2 == 0) marks.push_back(solution.before(ply).fen);
  }
  return marks;
}

bool takes_back(const Ply& last, const Ply& next) {
  return last.captures && next.captures && next.square == last.square;
}

// Of the player who is not to move.
review::Chances chances_in_waiting(Analyst& analyst, const Place& place, std::uint64_t nodes) {
  return review::certain - chances_of(analyst.think(place, nodes), analyst);
}

}  // namespace

void Miner::avoid(const Sequence& solution) {
  for (std::string& mark : marks_of(solution)) known_.insert(std::move(mark));
}

std::optional<game::Puzzle> Miner::puzzle_in(const Sequence& game) {
  if (source_ == Source::records && has_given_one(game)) return std::nullopt;
  std::vector<Candidate> candidates = candidates_in(game);
  // The FEN makes the order the same with any standard library.
  std::ranges::sort(candidates, {}, [&](const Candidate& candidate) {
    const Sequence& outline = candidate.outline;
    return std::tuple(taken_by_length_[outline.solver_moves()], outline.start.fen);
  });
  for (const Candidate& candidate : candidates) {
    if (const auto solution = confirmed(candidate)) return take(*solution);
  }
  return std::nullopt;
}

// From the last move to the first, as in a review, so that the engine knows a position's future.
std::vector<Miner::Candidate> Miner::candidates_in(const Sequence& game) {
  analyst_.forget();
  std::vector<Candidate> candidates;
  const auto look_at = [&](const Place* before, const Ply& slip) {
    if (auto candidate = candidate_after(before, slip))
      candidates.push_back(*std::move(candidate));
  };
  for (std::size_t ply = game.plies.size(); ply-- > 0;) {
    const Place& place = game.before(ply);
    if (place.standing != Standing::in_play || place.moves == 1) continue;
    const review::Chances chances = chances_in_waiting(analyst_, place, nodes_ / glance);
    if (chances >= winning) continue;
    look_at(&place, game.plies[ply]);
    if (source_ == Source::records || chances > clearly_not_winning) continue;
    for (const std::string& move : analyst_.tempting_moves(place)) {
      if (move != game.plies[ply].move) look_at(&place, *analyst_.ply_of(place, move));
    }
  }
  look_at(nullptr, {.after = game.start});
  return candidates;
}

std::optional<Miner::Candidate> Miner::candidate_after(const Place* before, const Ply& slip) {
  if (!is_real_choice(slip.after)) return std::nullopt;
  const Opinion opinion = analyst_.think(slip.after, nodes_ / glance);
  if (chances_of(opinion, analyst_) < winning) return std::nullopt;
  auto outline = outline_of(analyst_, slip.after, opinion);
  if (!outline || !is_wanted(*outline)) return std::nullopt;
  return Candidate{before, slip, *std::move(outline)};
}

std::optional<Sequence> Miner::confirmed(const Candidate& candidate) {
  std::optional<Sequence> solution;
  for (const std::uint64_t nodes : {nodes_ / second_look, nodes_}) {
    solution = solution_from(analyst_, candidate.outline.start, nodes);
    if (!solution || !is_wanted(*solution)) return std::nullopt;
    if (takes_back(candidate.slip, solution->plies.front())) return std::nullopt;
  }
  const bool was_won = candidate.before != nullptr &&
                       chances_in_waiting(analyst_, *candidate.before, nodes_ / 4) >= winning;
  return was_won ? std::nullopt : solution;
}

// Files repeat games, and may be mined again.
bool Miner::has_given_one(const Sequence& game) const {
  const auto is_known = [&](const Place& place) { return known_.contains(place.fen); };
  return is_known(game.start) || std::ranges::any_of(game.plies, is_known, &Ply::after);
}

bool Miner::is_short(const Sequence& solution) const {
  return solution.solver_moves() <= analyst_.measures().short_solution;
}

bool Miner::is_wanted(const Sequence& solution) const {
  if (source_ == Source::self_play && is_short(solution) && 5 * short_ones_ > 2 * taken_)
    return false;
  return std::ranges::none_of(marks_of(solution),
                              [&](const std::string& mark) { return known_.contains(mark); });
}

game::Puzzle Miner::take(const Sequence& solution) {
  avoid(solution);
  ++taken_;
  if (is_short(solution)) ++short_ones_;
  ++taken_by_length_[solution.solver_moves()];
  game::Puzzle puzzle{.game = std::string(analyst_.measures().game),
                      .fen = solution.start.fen,
                      .rating = first_rating_of(analyst_, solution),
                      .themes = themes_of(analyst_, solution)};
  for (const Ply& ply : solution.plies) puzzle.solution.push_back(ply.move);
  return puzzle;
}

}  // namespace crownhead::mining
