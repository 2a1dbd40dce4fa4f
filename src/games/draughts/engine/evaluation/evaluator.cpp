// The evaluation by weighted features. It is compiled for each variant, to make its shifts fixed.
#include "games/draughts/engine/evaluation/evaluator.hpp"

#include <cstdlib>

#include "games/draughts/engine/evaluation/endings.hpp"
#include "games/draughts/engine/evaluation/formations.hpp"
#include "games/draughts/engine/evaluation/square_values.hpp"

namespace crownhead::engine {
namespace {

using draughts::FixedRules;

struct Assets {
  Army army;
  Phased worth;
};

template <const Variant& Game, typename Bits>
class FeatureEvaluator final : public Evaluator<Bits> {
 public:
  Score evaluate(const Placement<Bits>& placement, Side mover) override {
    const bool is_white = mover == Side::white;
    const Placement<Bits> for_white = is_white ? placement : passed(placement);
    const Assets white = assets_of<Side::white>(for_white);
    const Assets black = assets_of<Side::black>(passed(for_white));
    const Assets& own = is_white ? white : black;
    const Assets& enemy = is_white ? black : white;

    const Score score =
        blend(own.worth - enemy.worth + weights_.turn, own.army.men + enemy.army.men);
    if (Game.no_move == draughts::NoMove::wins) return score;
    const Score lead = score + urge_to_exchange(own.army, enemy.army, kings_fly ? 3 : 1);
    if constexpr (Game.first_king == draughts::FirstKing::wins) {
      return lead + (is_white ? lead_in_race<Side::white>(placement)
                              : lead_in_race<Side::black>(placement));
    }
    if (placement.kings == 0) return lead;
    return lead >= 0 ? lead_with_kings(lead, placement, own.army, enemy.army)
                     : -lead_with_kings(-lead, passed(placement), enemy.army, own.army);
  }

 private:
  static constexpr bool kings_fly = Game.kings == draughts::Kings::flying;

  template <Side Owner>
  Assets assets_of(const Placement<Bits>& placement) const {
    using Rules = FixedRules<Game, Owner>;
    const SquareValues& square_values = Owner == Side::white ? white_places_ : black_places_;
    Army army;
    Phased worth;
    int lean = 0;
    for (Bits rest = placement.own_men(); rest != 0; rest &= rest - 1, ++army.men) {
      const SquareValue& place = square_values.squares[lowest_index(rest)];
      worth += place.man;
      lean += place.lean;
    }
    for (Bits rest = placement.own_kings(); rest != 0; rest &= rest - 1, ++army.kings) {
      worth += square_values.squares[lowest_index(rest)].king;
    }
    if (army.kings > 0) worth += weights_.first_king;
    if (army.men == 0) return {army, worth};

    const Links links = count_links<Rules>(placement);
    worth += weights_.support * links.pairs + weights_.column * links.columns;
    worth += weights_.mobility * count_safe_steps<Rules>(placement);
    worth += weights_.imbalance * (std::abs(lean - square_values.lean_at_start) / 2);
    if (!kings_fly || (placement.enemy & placement.kings) == 0) {
      worth += weights_.runaway * count_runaways<Rules>(placement);
    }
    return {army, worth};
  }

  // Only the first runaway home counts, and of two that are level it is the mover's.
  template <Side Mover>
  Score lead_in_race(const Placement<Bits>& placement) const {
    const int own = lead_of_runaways<FixedRules<Game, Mover>>(placement);
    const int enemy = lead_of_runaways<FixedRules<Game, opponent_of(Mover)>>(passed(placement));
    return weights_.race * (own >= enemy ? own : -enemy);
  }

  Score blend(Phased worth, int men) const {
    const int full = 2 * white_places_.men_at_start;
    return (worth.opening * men + worth.ending * (full - men)) / full;
  }

  Score lead_with_kings(Score lead, const Placement<Bits>& placement, Army leader,
                        Army other) const {
    if (kings_fly) return lead_over_flying_kings(lead, leader, other, weights_.too_few_to_win);
    if (leader.pieces() <= other.pieces() || other.pieces() > 4) return lead;
    return lead + progress_of_hunt<Game>({placement.own_kings()}, {placement.enemy});
  }

  Weights weights_ = weights_of(Game);
  SquareValues white_places_ = square_values_of(Game, weights_, Side::white);
  SquareValues black_places_ = square_values_of(Game, weights_, Side::black);
};

template <const Variant& Game, Side Mover>
auto evaluator_under(FixedRules<Game, Mover> rules) {
  return std::make_unique<FeatureEvaluator<Game, BitsOf<decltype(rules)>>>();
}

}  // namespace

template <typename Bits>
std::unique_ptr<Evaluator<Bits>> evaluator_for(const Variant& variant) {
  return made_for<Bits, std::unique_ptr<Evaluator<Bits>>>(
      variant, Side::white, [](auto rules) { return evaluator_under(rules); });
}

template std::unique_ptr<Evaluator<Bits64>> evaluator_for(const Variant&);
template std::unique_ptr<Evaluator<Bits128>> evaluator_for(const Variant&);

}  // namespace crownhead::engine
