#include "games/catalogue/formats.hpp"

#include <array>

#include "games/chess/records/format.hpp"
#include "games/draughts/records/format.hpp"

namespace crownhead::catalogue {

records::Formats formats() {
  static constexpr std::array all{&pdn::format, &pgn::format};
  return all;
}

}  // namespace crownhead::catalogue
