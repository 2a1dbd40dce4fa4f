#include "base/ids.hpp"

#include <algorithm>

namespace crownhead {
namespace {

constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";

}  // namespace

MatchId MatchId::draw(const Entropy& entropy) {
  MatchId id;
  spell_at_random(id.letters_, alphabet, entropy);
  return id;
}

std::optional<MatchId> MatchId::parse(std::string_view text) {
  MatchId id;
  if (text.size() != id.letters_.size()) return std::nullopt;
  if (text.find_first_not_of(alphabet) != std::string_view::npos) return std::nullopt;
  std::ranges::copy(text, id.letters_.begin());
  return id;
}

}  // namespace crownhead
