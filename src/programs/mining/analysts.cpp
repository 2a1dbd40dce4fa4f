#include "programs/mining/analysts.hpp"

#include "games/draughts/rules/variants.hpp"
#include "programs/mining/chess_analyst.hpp"
#include "programs/mining/draughts_analyst.hpp"

namespace crownhead::mining {

bool has_analyst(std::string_view game) {
  return chess::variant_with_id(game) || draughts::find_variant(game);
}

Result<std::unique_ptr<Analyst>> analyst_of(std::string_view game, const uci::Setup& setup) {
  if (const auto variant = chess::variant_with_id(game)) return chess_analyst(*variant, setup);
  return draughts_analyst(**draughts::find_variant(game));
}

}  // namespace crownhead::mining
