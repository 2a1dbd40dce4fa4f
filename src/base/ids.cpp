#include "base/ids.hpp"

#include <algorithm>

namespace crownhead {
namespace {

constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";

}  // namespace

template <typename Thing>
DrawnId<Thing> DrawnId<Thing>::draw(const Entropy& entropy) {
  DrawnId id;
  spell_at_random(id.letters_, alphabet, entropy);
  return id;
}

template <typename Thing>
std::optional<DrawnId<Thing>> DrawnId<Thing>::parse(std::string_view text) {
  DrawnId id;
  if (text.size() != id.letters_.size()) return std::nullopt;
  if (text.find_first_not_of(alphabet) != std::string_view::npos) return std::nullopt;
  std::ranges::copy(text, id.letters_.begin());
  return id;
}

template class DrawnId<OfAMatch>;
template class DrawnId<OfATournament>;
template class DrawnId<OfAClub>;
template class DrawnId<OfAStudy>;

}  // namespace crownhead
