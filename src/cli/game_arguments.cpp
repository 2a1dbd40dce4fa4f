#include "cli/game_arguments.hpp"

#include <fmt/core.h>

#include "cli/subcommands.hpp"
#include "draughts/fen.hpp"
#include "draughts/variants.hpp"

namespace crownhead::cli {

using namespace draughts;

const Variant& variant_named(const std::string& game) {
  const auto variant = find_variant(game);
  if (!variant) fail(Status::wrong_usage, variant.error().message);
  return **variant;
}

Position root_of(const Variant& variant, const std::optional<std::string>& fen) {
  if (!fen) return start_position(variant);
  const auto reading = read_fen(variant, *fen);
  if (!reading) fail(Status::faulty_input, reading.error().message);
  for (const auto& warning : reading->warnings) fmt::print(stderr, "warning: {}\n", warning);
  return reading->position;
}

}  // namespace crownhead::cli
