// Principal variation search to a given depth, on one thread.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "games/draughts/engine/endgame/probe.hpp"
#include "games/draughts/engine/evaluation/evaluator.hpp"
#include "games/draughts/engine/search/ordering.hpp"
#include "games/draughts/engine/task.hpp"

namespace crownhead::engine {

struct Window {
  Score alpha;
  Score beta;

  constexpr bool is_open() const { return beta - alpha > 1; }
  constexpr Window operator-() const { return {-beta, -alpha}; }
};

// Asks only whether a score is at least `beta`.
constexpr Window at_least(Score beta) { return {beta - 1, beta}; }

using Choices = draughts::List<Choice, max_height>;

// The work of a search so far. It is the same on every machine.
struct Effort {
  std::uint64_t nodes = 0;

  // Listing the moves of a tangled position can take as long as 100,000 nodes. These are the nodes
  // that all such listings were worth, and the costliest one.
  std::uint64_t tangles = 0;
  std::uint64_t worst_tangle = 0;
};

template <typename Bits>
class Search {
 public:
  // Answers how many more nodes may pass before it is asked again, or zero to stop the search.
  // After a tangle it is asked sooner.
  using Permit = std::function<std::uint64_t(const Effort&)>;

  Search(const Variant& variant, std::unique_ptr<Evaluator<Bits>> evaluator, Table& table,
         History& history, const endgame::Probe& probe, Permit permit);

  // A score outside the window is only a bound. It means nothing once the search has stopped.
  Score run(const Node<Bits>& root, Window window, int depth);

  // Later runs pass over the root's moves in `left_out`, which are not all of them. They start
  // from what is `expected` of the rest, whose line may be empty.
  void turn_to(const Node<Bits>& root, const Candidate& expected, std::span<const Move> left_out);

  bool has_stopped() const { return stopped_; }
  const Effort& effort() const { return effort_; }

  // Of the last move to be best at the root, even in a run that was stopped.
  std::vector<Move> best_line(const Node<Bits>& root) const;
  Score best_score() const { return best_score_; }

 private:
  // Whether a threat may still be answered by a quiet move beyond the horizon.
  enum class Threats { answered, ignored };

  struct Best {
    Score score = -beyond_all;
    Choice choice = no_choice;
  };

  Score search(const Node<Bits>& node, Window window, int depth);
  Best try_moves(const Node<Bits>& node, const Plies<Bits>& plies, Choice favourite, Window window,
                 int depth);
  Score try_later_move(const Node<Bits>& child, Window window, int depth, int reduction);
  std::optional<Score> cut_early(const Node<Bits>& node, Score beta, int depth);
  Score play_out(const Node<Bits>& node, Window window, Threats threats);

  void note_best(const Node<Bits>& node, Best best);
  void learn_from_cut(const Node<Bits>& node, const Plies<Bits>& plies, const Picker<Bits>& picker,
                      int depth);
  Score evaluate(const Node<Bits>& node) const;
  Score score_without_move(const Node<Bits>& node) const;
  Plies<Bits> moves_of(const Node<Bits>& node);
  void count_tangle(std::size_t jumps);
  void count_node();

  const Variant& variant_;
  Generator<Bits> generator_;
  std::unique_ptr<Evaluator<Bits>> evaluator_;
  Table& table_;
  History& history_;
  const endgame::Probe& probe_;
  Permit permit_;

  Effort effort_;
  std::uint64_t permitted_ = 1;
  bool stopped_ = false;

  std::array<Choices, max_height + 1> lines_;  // the best from each height of the present path
  std::vector<Choice> left_out_;               // at the root
  Choices best_line_;
  Score best_score_ = drawn;
};

}  // namespace crownhead::engine
