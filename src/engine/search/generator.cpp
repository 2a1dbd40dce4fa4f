#include "engine/search/generator.hpp"

#include "draughts/generator/generator.hpp"

namespace crownhead::engine {
namespace {

template <typename Rules, typename Bits = BitsOf<Rules>>
void list(const Placement<Bits>& placement, Plies<Bits>& plies) {
  for_each_move(Rules(), placement, [&](const Ply<Bits>& ply) { plies.push_back(ply); });
}

template <typename Rules, typename Bits = BitsOf<Rules>>
Outlook outlook(const Placement<Bits>& placement) {
  if (can_capture(Rules(), placement)) return Outlook::must_capture;
  Bits steps = 0;
  const auto add = [&](Bits ends, const auto&...) { steps |= ends; };
  for_each_wave_of_men(Rules(), placement, add);
  if (steps == 0) for_each_wave_of_kings(Rules(), placement, add);
  if (steps == 0) return Outlook::no_move;
  return can_capture(Rules::opponent(), passed(placement)) ? Outlook::threatened : Outlook::calm;
}

}  // namespace

template <typename Bits>
Generator<Bits> generator_for(const Variant& variant, Side side) {
  return made_for<Bits, Generator<Bits>>(variant, side, []<typename Rules>(Rules) {
    return Generator<BitsOf<Rules>>{list<Rules>, outlook<Rules>};
  });
}

template Generator<Bits64> generator_for(const Variant&, Side);
template Generator<Bits128> generator_for(const Variant&, Side);

}  // namespace crownhead::engine
