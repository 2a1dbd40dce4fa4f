// Which engine a subcommand asks about chess.
#pragma once

#include "programs/cli/subcommands.hpp"
#include "programs/uci/engine.hpp"

namespace crownhead::cli {

void add_uci_options(CLI::App& command, uci::Setup& setup);

// Ends the subcommand if an engine was chosen for a game that has no use for one.
void refuse_uci_options(const uci::Setup& setup);

}  // namespace crownhead::cli
