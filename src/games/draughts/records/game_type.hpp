// Which variant a game's tags name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/draughts/records/view.hpp"
#include "games/draughts/rules/variant.hpp"
#include "games/records/score.hpp"
#include "games/records/study.hpp"

namespace crownhead::pdn {

struct GameType {
  const draughts::Variant* variant;

  // The side whose win `1-0` is. Pool checkers is also played in letters, with White first.
  draughts::Side first = variant->first;

  draughts::Notation notation = variant->notation;
  View view = View::own;

  // Each hop of a capture may be written as a move of its own.
  bool has_hops = false;
};

// A GameType tag's value: `20`, `20,W,10,10,N2,0`, or a name. Fails with "unknown_game".
Result<GameType> read_game_type(std::string_view text);

// A Variant tag's value: `Russian`, `American checkers`.
const draughts::Variant* variant_named(std::string_view text);

// `Standard` and `From Position`, which are International draughts on lidraughts and PlayStrategy,
// and may be any variant elsewhere.
bool names_the_usual_variant(std::string_view text);

// With the rules of a HouseRules tag's value. Null unless the variant offers them all.
const draughts::Variant* with_tagged_rules(const draughts::Variant& variant,
                                           std::string_view text);

// GameType, or Variant for one that has no number.
records::Study::Tag naming_tag(const draughts::Variant& variant);

// Adds that tag, unless there is a GameType that will do.
void name_variant(std::vector<records::Study::Tag>& tags, const draughts::Variant& variant);

// As the standard spells it, of a value that `read_game_type` takes for a variant with a number.
std::string game_type_text(const draughts::Variant& variant, std::string_view text);

// As PDN 3.0 has it.
records::Scoring scoring_of(const draughts::Variant& variant);

}  // namespace crownhead::pdn
