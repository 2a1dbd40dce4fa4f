#include "games/draughts/engine/search/generator.hpp"

#include "games/draughts/rules/generator/generator.hpp"

namespace crownhead::engine {
namespace {

template <typename Rules, typename Bits = BitsOf<Rules>>
std::size_t list(const Placement<Bits>& placement, Plies<Bits>& plies) {
  return for_each_move(Rules(), placement, [&](const Ply<Bits>& ply) { plies.push_back(ply); });
}

template <typename Rules, typename Bits = BitsOf<Rules>>
bool is_a_step_from_winning(const Placement<Bits>& placement) {
  if (Rules::variant().first_king == draughts::FirstKing::plays_on) return false;
  Bits steps = 0;
  for_each_wave_of_men(Rules(), placement, [&](Bits ends, const auto&) { steps |= ends; });
  return (steps & crowning_row(Rules())) != 0;
}

template <typename Rules, typename Bits = BitsOf<Rules>>
Outlook outlook(const Placement<Bits>& placement) {
  if (is_won_by_crowning(Rules::variant(), placement)) return Outlook::no_move;
  if (can_capture(Rules(), placement)) return Outlook::must_capture;
  Bits steps = 0;
  const auto add = [&](Bits ends, const auto&...) { steps |= ends; };
  for_each_wave_of_men(Rules(), placement, add);
  if (steps == 0) for_each_wave_of_kings(Rules(), placement, add);
  if (steps == 0) return Outlook::no_move;
  if (is_a_step_from_winning<Rules>(placement)) return Outlook::can_win_race;
  if (is_a_step_from_winning<decltype(Rules::opponent())>(passed(placement))) {
    return Outlook::threatened;
  }
  return can_capture(Rules::opponent(), passed(placement)) ? Outlook::threatened : Outlook::calm;
}

}  // namespace

template <typename Bits>
Generator<Bits>::Generator(const Variant& variant) {
  const auto compiled = []<typename Rules>(Rules) {
    return Compiled{list<Rules>, outlook<Rules>};
  };
  sides_ = {made_for<Bits, Compiled>(variant, Side::white, compiled),
            made_for<Bits, Compiled>(variant, Side::black, compiled)};
}

template class Generator<Bits64>;
template class Generator<Bits128>;

}  // namespace crownhead::engine
