#include "games/draughts/engine/search/search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace crownhead::engine {
namespace {

// A capture that needs no more jumps than this is part of an ordinary node's work.
constexpr std::size_t most_ordinary_jumps = 64;
constexpr std::size_t jumps_per_node = 8;

// The same win is nearer to a node than to the root.
constexpr Score seen_from(int plies_on, Score score) {
  if (is_win(score)) return score + plies_on;
  return is_loss(score) ? score - plies_on : score;
}

// A win that was found with more plies to spare might now run into a draw rule.
constexpr bool holds_within(int plies_left, Score score) {
  return !is_decisive(score) || plies_to_end(score) <= plies_left;
}

constexpr Bound bound_of(Score score, Window window) {
  if (score >= window.beta) return Bound::lower;
  return score > window.alpha ? Bound::exact : Bound::upper;
}

// The later a quiet move comes in the order, the less deeply it is searched at first.
constexpr int reduction_for(int depth, int tried, Window window) {
  if (depth < 2 || tried < 4) return 0;
  const int lateness =
      static_cast<int>(std::bit_width(unsigned(depth)) * std::bit_width(unsigned(tried - 1)));
  return std::min(1 + lateness / 10 - (window.is_open() ? 1 : 0), depth - 1);
}

Choices line_through(Choice first, const Choices& rest) {
  Choices line;
  line.push_back(first);
  for (const Choice choice : rest) line.push_back(choice);
  return line;
}

}  // namespace

template <typename Bits>
Search<Bits>::Search(const Variant& variant, std::unique_ptr<Evaluator<Bits>> evaluator,
                     Table& table, History& history, const endgame::Probe& probe, Permit permit)
    : variant_(variant),
      generator_(variant),
      evaluator_(std::move(evaluator)),
      table_(table),
      history_(history),
      probe_(probe),
      permit_(std::move(permit)) {}

template <typename Bits>
Score Search<Bits>::run(const Node<Bits>& root, Window window, int depth) {
  const Plies<Bits> plies = generator_.moves_of(root);
  const Choice favourite = best_line_.empty() ? no_choice : best_line_.front();
  permitted_ = effort_.nodes + 1;
  return try_moves(root, plies, favourite, window, depth).score;
}

template <typename Bits>
void Search<Bits>::turn_to(const Node<Bits>& root, const Candidate& expected,
                           std::span<const Move> left_out) {
  left_out_.clear();
  best_line_.clear();
  best_score_ = expected.score;
  const Plies<Bits> plies = generator_.moves_of(root);
  for (Choice choice = 0; choice < plies.size() && choice != no_choice; ++choice) {
    const Move move = move_of(root.placement, plies[choice]);
    if (std::ranges::count(left_out, move) > 0) left_out_.push_back(choice);
    if (best_line_.empty() && !expected.line.empty() && move == expected.line.front()) {
      best_line_.push_back(choice);
    }
  }
}

template <typename Bits>
std::vector<Move> Search<Bits>::best_line(const Node<Bits>& root) const {
  std::vector<Move> moves;
  Node<Bits> node = root;
  for (const Choice choice : best_line_) {
    const Plies<Bits> plies = generator_.moves_of(node);
    moves.push_back(move_of(node.placement, plies[choice]));
    node.placement = after(variant_, node.placement, plies[choice]);
    node.side = opponent_of(node.side);
  }
  return moves;
}

template <typename Bits>
Score Search<Bits>::search(const Node<Bits>& node, Window window, int depth) {
  if (depth <= 0 || node.height >= max_height) return play_out(node, window, Threats::answered);
  const Key key = node.key();
  table_.prefetch(key);
  count_node();
  lines_[node.height].clear();
  if (stopped_) return drawn;
  if (const auto score = probe_.score_of(node)) return *score;

  const Plies<Bits> plies = moves_of(node);
  if (plies.empty()) return score_without_move(node);
  if (node.is_drawn()) return drawn;
  if (window.alpha >= win_in(node.height + 1)) return window.alpha;
  if (window.beta <= loss_in(node.height + 1)) return window.beta;

  auto known = table_.find(key);
  if (known && !window.is_open() && holds_within(node.plies_left, known->score)) {
    known->score = seen_from(-node.height, known->score);
    const bool is_proof =
        known->score >= window.beta ? is_win(known->score) : is_loss(known->score);
    if ((known->depth >= depth || is_proof) && known->settles(window.beta)) return known->score;
  }

  if (!window.is_open() && plies.front().taken == 0 && !is_decisive(window.beta)) {
    if (const auto score = cut_early(node, window.beta, depth)) return *score;
  }

  // A node that no shallower search has found a move for is seldom one that matters.
  const Choice favourite = known ? known->choice : no_choice;
  if (depth >= 4 && favourite == no_choice && plies.size() > 1) --depth;

  const Best best = try_moves(node, plies, favourite, window, depth);
  if (stopped_) return drawn;
  table_.store(
      key, {seen_from(node.height, best.score), bound_of(best.score, window), depth, best.choice});
  return best.score;
}

// A player who stands far above beta is believed after a shallow search, or none. That can hide
// a win from the opponent but never invents one, so a decisive score is still a proof.
template <typename Bits>
std::optional<Score> Search<Bits>::cut_early(const Node<Bits>& node, Score beta, int depth) {
  // With few pieces, who must move matters more than who seems to lead.
  if (count(node.placement.own | node.placement.enemy) <= 7) return std::nullopt;
  const Score standing = evaluate(node);
  if (depth <= 2) {
    const bool is_safe =
        standing >= beta + 60 * depth && generator_.outlook_of(node) == Outlook::calm;
    return is_safe ? std::optional(standing) : std::nullopt;
  }
  const Score margin = 50 + 10 * depth;
  if (standing < beta) return std::nullopt;
  const Score score = search(node, at_least(beta + margin), depth * 2 / 5);
  if (score < beta + margin) return std::nullopt;
  return is_decisive(score) ? score : score - margin;
}

template <typename Bits>
auto Search<Bits>::try_moves(const Node<Bits>& node, const Plies<Bits>& plies, Choice favourite,
                             Window window, int depth) -> Best {
  // A forced move costs no depth, so that a combination is followed to its end.
  const int next_depth = plies.size() == 1 && node.height > 0 ? depth : depth - 1;
  const Counting counting = next_depth > 0 ? Counting::always : Counting::when_near;
  const bool is_quiet = plies.front().taken == 0;

  Best best;
  Picker<Bits> picker(node, plies, history_, favourite);
  if (node.height == 0) [[unlikely]] {
    picker.leave_out(left_out_);
  }
  for (Choice choice = picker.next(); choice != no_choice; choice = picker.next()) {
    const Node<Bits> child = child_of(variant_, node, plies[choice], counting);
    const int reduction = is_quiet ? reduction_for(depth, picker.tried(), window) : 0;
    const Score score = picker.tried() == 1 ? -search(child, -window, next_depth)
                                            : try_later_move(child, window, next_depth, reduction);
    if (stopped_) break;
    best.score = std::max(best.score, score);
    if (score <= window.alpha) continue;

    best.choice = choice;
    if (window.is_open() || node.height == 0) note_best(node, best);
    if (score >= window.beta) {
      if (is_quiet) learn_from_cut(node, plies, picker, depth);
      break;
    }
    window.alpha = score;
  }
  return best;
}

// The move is expected to be no better than alpha, and gets a full search only if it is.
template <typename Bits>
Score Search<Bits>::try_later_move(const Node<Bits>& child, Window window, int depth,
                                   int reduction) {
  // A combination starts with a sacrifice, which looks bad until it is seen to the end.
  if (reduction > 0 && generator_.outlook_of(child) == Outlook::must_capture) reduction = 0;
  const Window scout = -at_least(window.alpha + 1);
  Score score = -search(child, scout, depth - reduction);
  if (score > window.alpha && reduction > 0) score = -search(child, scout, depth);
  if (score > window.alpha && score < window.beta) score = -search(child, -window, depth);
  return score;
}

// Beyond the horizon, captures are played until the position is calm enough to judge.
template <typename Bits>
Score Search<Bits>::play_out(const Node<Bits>& node, Window window, Threats threats) {
  count_node();
  lines_[node.height].clear();
  if (stopped_) return drawn;
  if (const auto score = probe_.score_of(node)) return *score;
  const Outlook outlook = generator_.outlook_of(node);
  if (outlook == Outlook::no_move) return score_without_move(node);
  if (node.is_drawn()) return drawn;
  if (outlook == Outlook::calm || node.height >= max_height) return evaluate(node);

  // A threat can usually be met, so the search for an answer ends at one that keeps the standing.
  Score ceiling = beyond_all;
  if (outlook == Outlook::threatened) {
    ceiling = evaluate(node);
    if (threats == Threats::ignored || ceiling <= window.alpha) return ceiling;
    threats = Threats::ignored;
    window.beta = std::min(window.beta, ceiling);
  }

  const Plies<Bits> plies = moves_of(node);
  Score best = -beyond_all;
  Picker<Bits> picker(node, plies, history_, no_choice);
  for (Choice choice = picker.next(); choice != no_choice && !stopped_; choice = picker.next()) {
    const Node<Bits> child = child_of(variant_, node, plies[choice], Counting::when_near);
    best = std::max(best, -play_out(child, -window, threats));
    if (best <= window.alpha) continue;
    if (window.is_open()) lines_[node.height] = line_through(choice, lines_[child.height]);
    if (best >= window.beta) break;
    window.alpha = best;
  }
  return std::min(best, ceiling);
}

template <typename Bits>
void Search<Bits>::note_best(const Node<Bits>& node, Best best) {
  lines_[node.height] = line_through(best.choice, lines_[node.height + 1]);
  if (node.height > 0) return;
  best_line_ = lines_.front();
  best_score_ = best.score;
}

template <typename Bits>
void Search<Bits>::learn_from_cut(const Node<Bits>& node, const Plies<Bits>& plies,
                                  const Picker<Bits>& picker, int depth) {
  const int bonus = std::min(300 * depth, History::most / 4);
  const int last = picker.tried() - 1;
  for (int place = 0; place <= last; ++place) {
    history_.reward(node, plies[picker.tried_at(place)], place == last ? bonus : -bonus);
  }
}

// An advantage fades while nothing happens, which makes its owner get on with it.
template <typename Bits>
Score Search<Bits>::evaluate(const Node<Bits>& node) const {
  const Score score = evaluator_->evaluate(node.placement, node.side);
  if (node.idle == 0) return score;
  const int limit = variant_.draws.idle_plies;
  return score - score * std::min(node.idle, limit) / (4 * limit);
}

template <typename Bits>
Score Search<Bits>::score_without_move(const Node<Bits>& node) const {
  return variant_.no_move == draughts::NoMove::wins ? win_in(node.height) : loss_in(node.height);
}

template <typename Bits>
[[gnu::always_inline]] inline Plies<Bits> Search<Bits>::moves_of(const Node<Bits>& node) {
  Plies<Bits> plies;
  const std::size_t jumps = generator_.add_moves_of(node, plies);
  if (jumps > most_ordinary_jumps) [[unlikely]] {
    count_tangle(jumps);
  }
  return plies;
}

template <typename Bits>
void Search<Bits>::count_tangle(std::size_t jumps) {
  const std::uint64_t worth = jumps / jumps_per_node;
  effort_.tangles += worth;
  effort_.worst_tangle = std::max(effort_.worst_tangle, worth);
  if (!stopped_) permitted_ -= std::min(worth, permitted_ - effort_.nodes - 1);
}

template <typename Bits>
void Search<Bits>::count_node() {
  if (++effort_.nodes != permitted_) return;
  const std::uint64_t more = permit_(effort_);
  permitted_ += more;
  stopped_ = more == 0;
}

template class Search<Bits64>;
template class Search<Bits128>;

}  // namespace crownhead::engine
