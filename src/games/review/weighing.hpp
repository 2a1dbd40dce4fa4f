// How a move is weighed against the best one, whatever the game and the engine.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "games/review/finding.hpp"

namespace crownhead::review {

// For the player to move.
template <typename Move>
struct Opinion {
  Score score = engine::drawn;
  std::vector<Move> line;
  bool is_proven = false;
};

// A finding that is not explained or spelt yet.
template <typename Move>
struct Weighing {
  Grade grade = Grade::good;
  Prospects before;
  Prospects after;
  std::vector<Move> best;
  std::vector<Move> answer;
};

enum class Effort { usual = 1, doubled = 2 };

// An engine at one position.
template <typename Move>
struct Scales {
  Score trebling;  // see `prospects_of`
  std::function<Opinion<Move>(Effort)> think;
  std::function<Opinion<Move>(const Move&)> think_after;  // with doubled effort

  // `latest` is of the position after the move, and becomes that of this one.
  Weighing<Move> weigh(const Move& move, bool is_forced, Opinion<Move>& latest) const {
    Opinion<Move> played = through(move, latest);
    const auto think_or_agree = [&](Effort effort) {
      const Opinion<Move> opinion = is_forced ? played : think(effort);
      return opinion.line.empty() ? played : opinion;
    };
    Opinion<Move> best = think_or_agree(Effort::usual);

    // Somewhat under an inaccuracy, since the first look may flatter a move as well as wrong it.
    constexpr Chances suspicious = 60;
    const auto is_suspect = [&] { return lost_between(best, played) >= suspicious; };
    if (is_suspect() && best.line.front() == move) best = think_or_agree(Effort::doubled);
    // The two scores come from different horizons, and may differ for that alone.
    if (is_suspect() && best.line.front() != move) {
      if (!best.is_proven) best = closely(best.line.front());
      if (!played.is_proven) played = closely(move);
    }

    Weighing<Move> weighing = compare(best, played);
    if (is_forced) weighing.grade = Grade::forced;
    // A proof about one of several moves settles the position only if it is a win.
    const bool is_settled = is_forced ? played.is_proven : engine::is_win(weighing.before.score);
    latest = {weighing.before.score, weighing.best, is_settled};
    return weighing;
  }

  // As a suspected error is weighed.
  Weighing<Move> weigh_against(const Move& move, const Move& best) const {
    const Opinion<Move> wanted = closely(best);
    return compare(wanted, move == best ? wanted : closely(move));
  }

  // What an opinion of the position after `move` says of the position before it.
  static Opinion<Move> through(const Move& move, Opinion<Move> after) {
    after.line.insert(after.line.begin(), move);
    after.score = -after.score;
    if (after.score > engine::best_guess + 1) --after.score;
    if (after.score < -engine::best_guess - 1) ++after.score;
    return after;
  }

 private:
  Opinion<Move> closely(const Move& move) const { return through(move, think_after(move)); }

  Chances lost_between(const Opinion<Move>& best, const Opinion<Move>& played) const {
    return chances_lost(prospects_of(best.score, trebling), prospects_of(played.score, trebling));
  }

  Weighing<Move> compare(const Opinion<Move>& best, const Opinion<Move>& played) const {
    const bool is_best = best.line.front() == played.line.front();
    const Opinion<Move>& better = played.score > best.score ? played : best;
    return {.grade = is_best ? Grade::best : grade_for(lost_between(best, played)),
            .before = prospects_of(better.score, trebling),
            .after = prospects_of(played.score, trebling),
            .best = better.line,
            .answer = {played.line.begin() + 1, played.line.end()}};
  }
};

}  // namespace crownhead::review
