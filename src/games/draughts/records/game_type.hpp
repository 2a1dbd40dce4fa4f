// Which variant a game's tags name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/draughts/rules/variant.hpp"
#include "games/records/score.hpp"

namespace crownhead::pdn {

struct GameType {
  const draughts::Variant* variant;

  // The side whose win `1-0` is. Pool checkers is also played in letters, with White first.
  draughts::Side first = variant->first;

  draughts::Notation notation = variant->notation;
};

// A GameType tag's value: `20`, `20,W,10,10,N2,0`, or a name. Fails with "unknown_game".
Result<GameType> read_game_type(std::string_view text);

// A Variant tag's value: `Russian`, `American checkers`.
const draughts::Variant* variant_named(std::string_view text);

int game_type_number(const draughts::Variant& variant);

// As the standard spells it, of a value that `read_game_type` takes for `variant`.
std::string game_type_text(const draughts::Variant& variant, std::string_view text);

// As PDN 3.0 has it.
records::Scoring scoring_of(const draughts::Variant& variant);

}  // namespace crownhead::pdn
