#include "engine/search/draw_proof.hpp"

#include <algorithm>
#include <cstring>

#include "engine/search/generator.hpp"

namespace crownhead::engine {
namespace {

constexpr int most_pieces = 3;
constexpr int most_nodes = 1 << 21;
constexpr int nodes_between_checks = 1 << 10;

// Repetition is left out. It can only turn a win into a draw, and without it a position and its
// counts have one value, whatever path led there.
template <typename Bits>
class Prover {
 public:
  Prover(const Variant& variant, Table& table, const std::function<bool()>& must_stop)
      : variant_(variant), generator_(variant), table_(table), must_stop_(must_stop) {}

  std::vector<Move> drawing_moves(const Node<Bits>& root) {
    std::vector<Move> moves;
    if (may_win(root.side, root)) return moves;
    for (const Ply<Bits>& ply : generator_.moves_of(root)) {
      if (may_win(opponent_of(root.side), child(root, ply))) continue;
      moves.push_back(move_of(root.placement, ply));
    }
    if (has_given_up_) moves.clear();
    return moves;
  }

 private:
  // False only if it is certain that `side` cannot force a win.
  bool may_win(Side side, const Node<Bits>& node) {
    if (gives_up_at(node)) return true;
    const Key key = key_for(side, node);
    if (const auto known = table_.find(key)) return known->score == won;

    const Plies<Bits> plies = generator_.moves_of(node);
    if (plies.empty()) return (node.side == side) == (variant_.no_move == draughts::NoMove::wins);
    if (node.plies_left <= 0) return false;

    const auto leads_to_win = [&](const Ply<Bits>& ply) {
      return may_win(side, child(node, ply));
    };
    const bool wins = node.side == side ? std::ranges::any_of(plies, leads_to_win)
                                        : std::ranges::all_of(plies, leads_to_win);
    if (!has_given_up_) table_.store(key, {wins ? won : drawn, Bound::exact, 0, no_choice});
    return wins;
  }

  bool gives_up_at(const Node<Bits>& node) {
    if (has_given_up_) return true;
    const bool is_checked = ++nodes_ % nodes_between_checks == 0;
    has_given_up_ =
        nodes_ > most_nodes || node.height > max_height || (is_checked && must_stop_());
    return has_given_up_;
  }

  // Unlike any key of the search, with which the table is shared.
  static Key key_for(Side side, const Node<Bits>& node) {
    static_assert(sizeof node.counts <= sizeof(Key));
    Key counts = 0;
    std::memcpy(&counts, &node.counts, sizeof node.counts);
    return node.key() ^ scrambled(counts, scrambled(Key(side), 0));
  }

  Node<Bits> child(const Node<Bits>& node, const Ply<Bits>& ply) const {
    return child_of(variant_, node, ply, Counting::always);
  }

  const Variant& variant_;
  Generator<Bits> generator_;
  Table& table_;
  const std::function<bool()>& must_stop_;
  int nodes_ = 0;
  bool has_given_up_ = false;
};

}  // namespace

template <typename Bits>
std::vector<Move> prove_draw(const Variant& variant, const Node<Bits>& root, Table& table,
                             const std::function<bool()>& must_stop) {
  if (count(root.placement.own | root.placement.enemy) > most_pieces) return {};
  return Prover<Bits>(variant, table, must_stop).drawing_moves(root);
}

template std::vector<Move> prove_draw(const Variant&, const Node<Bits64>&, Table&,
                                      const std::function<bool()>&);
template std::vector<Move> prove_draw(const Variant&, const Node<Bits128>&, Table&,
                                      const std::function<bool()>&);

}  // namespace crownhead::engine
