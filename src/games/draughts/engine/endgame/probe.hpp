// What the tables tell a search about the nodes of its tree.
#pragma once

#include <optional>
#include <vector>

#include "games/draughts/engine/endgame/database.hpp"
#include "games/draughts/engine/search/node.hpp"

namespace crownhead::engine::endgame {

// Of a win or a loss that a draw rule may spoil.
Score guess_of(Value value);

class Probe {
 public:
  enum class Manner {
    results,    // where play enters a table, it ends with the table's result
    silent,     // the root is a draw, and it is for the evaluation to tell its moves apart
    distances,  // the draw rules leave the root in doubt: a nearer win scores more
  };

  // A move of the root that must not be chosen.
  struct Barred {
    Position next;
    Score score;  // for the mover there
  };

  // Knows nothing.
  Probe() = default;

  Probe(const Database& database, Manner manner, std::vector<Barred> barred = {})
      : database_(&database),
        most_pieces_(database.most_pieces()),
        manner_(manner),
        barred_(std::move(barred)) {}

  // Of a node below the root, to be asked before anything else. A decisive score is a proof.
  template <typename Bits>
  std::optional<Score> score_of(const Node<Bits>& node) const {
    if (most_pieces_ == 0 || count(node.placement.own | node.placement.enemy) > most_pieces_) {
      return std::nullopt;
    }
    return look_up(node);
  }

 private:
  template <typename Bits>
  std::optional<Score> look_up(const Node<Bits>& node) const;

  const Database* database_ = nullptr;
  int most_pieces_ = 0;
  Manner manner_ = Manner::silent;
  std::vector<Barred> barred_;
};

}  // namespace crownhead::engine::endgame
