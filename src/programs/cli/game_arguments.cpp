#include "programs/cli/game_arguments.hpp"

#include <fmt/core.h>

#include "games/catalogue/catalogue.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/variants.hpp"
#include "programs/cli/subcommands.hpp"

namespace crownhead::cli {

using namespace draughts;

const game::Game& game_named(const std::string& game) {
  const auto found = game::find(catalogue::games(), game);
  if (!found) fail(Status::wrong_usage, found.error().message);
  return **found;
}

const Variant& variant_named(const std::string& game, std::string_view known) {
  const game::Game& named = game_named(game);
  const auto variant = find_variant(named.id());
  if (!variant) {
    fail(Status::wrong_usage,
         fmt::format("This subcommand is for {}, not {}.", known, named.name()));
  }
  return **variant;
}

Position root_of(const Variant& variant, const std::optional<std::string>& fen) {
  if (!fen) return start_position(variant);
  const auto reading = read_fen(variant, *fen);
  if (!reading) fail(Status::faulty_input, reading.error().message);
  for (const auto& warning : reading->warnings)
    fmt::print(stderr, "warning: {}\n", warning.message);
  return reading->position;
}

}  // namespace crownhead::cli
