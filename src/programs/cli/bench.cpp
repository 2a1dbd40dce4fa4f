// `crownhead bench`: the engine's speed, and a node count that changes only if its search does.

#include "games/draughts/engine/bench.hpp"

#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "games/draughts/engine/task.hpp"
#include "games/draughts/rules/variants.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/duel/stopwatch.hpp"

namespace crownhead::cli {
namespace {

struct BenchOptions {
  std::optional<std::string> game;
  int depth = 10;
  bool json = false;
};

void print_row(std::string_view name, std::uint64_t nodes, double seconds) {
  fmt::print("{:<14}{:>11} nodes  {:>7.3f} s  {:>5.1f} million a second\n", name, nodes, seconds,
             static_cast<double>(nodes) / seconds / 1e6);
}

void run_bench(const BenchOptions& options) {
  std::vector variants(draughts::variants.begin(), draughts::variants.end());
  if (options.game) variants = {&variant_named(*options.game)};

  const duel::Stopwatch whole;
  std::uint64_t total = 0;
  for (const draughts::Variant* variant : variants) {
    const duel::Stopwatch part;
    const std::uint64_t nodes = engine::bench(*variant, options.depth);
    if (!options.json) print_row(variant->id, nodes, part.seconds());
    total += nodes;
  }
  if (options.json) {
    fmt::print("{{\"nodes\":{},\"seconds\":{:.9f}}}\n", total, whole.seconds());
  } else if (!options.game) {
    print_row("all", total, whole.seconds());
  }
}

}  // namespace

void add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  auto* command = app.add_subcommand("bench", "Time the engine on a fixed piece of work");
  command->add_option("game", options->game, "One variant, instead of them all");
  command->add_option("--depth", options->depth, "The depth of each search")
      ->check(CLI::Range(1, engine::max_depth))
      ->capture_default_str();
  command->add_flag("--json", options->json, "Print {nodes, seconds} as JSON");
  command->callback([options] { run_bench(*options); });
}

}  // namespace crownhead::cli
