// `crownhead ballots`: balanced openings for a draughts tournament, one on each line.

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "programs/cli/counted.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/duel/openings.hpp"

namespace crownhead::cli {
namespace {

struct BallotOptions {
  std::string game;
  std::size_t count = 40;
  int plies = 3;
};

void print_ballots(const BallotOptions& options) {
  const draughts::Variant& variant = variant_named(options.game);
  std::vector<std::string> texts;
  for (const engine::Line& line : duel::choose_ballots(variant, options.plies, options.count)) {
    const auto moves = engine::Line(variant).texts_of(line.moves());
    texts.push_back(fmt::format("{}", fmt::join(moves, " ")));
  }
  std::ranges::sort(texts);
  for (const std::string& text : texts) fmt::print("{}\n", text);
  std::fflush(stdout);
  if (texts.size() < options.count) {
    fmt::print(stderr, "Only {} balanced after {} plies.\n",
               counted(texts.size(), "position is", "positions are"), options.plies);
  }
}

}  // namespace

void add_ballots(CLI::App& app) {
  const auto options = std::make_shared<BallotOptions>();
  auto* command =
      app.add_subcommand("ballots", "List balanced openings for a draughts tournament");
  command->add_option("game", options->game, game_help)->required();
  command->add_option("--count", options->count, "The most openings to list")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  command->add_option("--plies", options->plies, "The moves in each, counting both sides'")
      ->check(CLI::Range(2, 3))
      ->capture_default_str();
  command->callback([options] { print_ballots(*options); });
}

}  // namespace crownhead::cli
