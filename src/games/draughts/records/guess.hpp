// Which variant a game or a file is of, when nobody says.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "games/draughts/records/replay.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::pdn {

// Such a variant shares many moves with a commoner game, and is seldom left unnamed.
bool is_rare(const draughts::Variant* variant);

// What the moves of a file's games show, one by one and together.
class Evidence {
 public:
  struct Trial {
    std::vector<const draughts::Variant*> fits;  // in which the main line is legal
    bool fits_all = true;

    // Of the others, the one in which it gets furthest.
    const draughts::Variant* nearest = nullptr;
    records::Problem nearest_fault{};
  };

  // Plays the game in every variant.
  Trial weigh(const records::Record& record);

  // The variant in which most games are legal, or else get furthest; `preferred` on a tie.
  const draughts::Variant* likeliest(const draughts::Variant* preferred) const;

  // Null unless more games fit one variant than any other.
  const draughts::Variant* sure() const;

 private:
  struct Tally {
    std::size_t legal_games = 0;
    std::size_t steps = 0;
  };

  const Tally& tally_of(const draughts::Variant* variant) const;

  std::array<Tally, draughts::variants.size()> tallies_{};
  Replay replay_;
};

// The likeliest by the first games that name none, of a file that may be cut short. Null if every
// game names its own.
const draughts::Variant* likeliest_variant(std::string_view file,
                                           const draughts::Variant* preferred);

}  // namespace crownhead::pdn
