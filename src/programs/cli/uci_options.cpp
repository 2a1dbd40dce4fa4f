#include "programs/cli/uci_options.hpp"

namespace crownhead::cli {

void add_uci_options(CLI::App& command, uci::Setup& setup) {
  command
      .add_option("--engine", setup.program, "For chess: a UCI engine (Stockfish, if left out)")
      ->type_name("PROGRAM");
  command.add_option("--option", setup.options, "For chess: set one of that engine's options")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

void refuse_uci_options(const uci::Setup& setup) {
  if (setup.program.empty() && setup.options.empty()) return;
  fail(Status::wrong_usage, "--engine and --option are for chess. Draughts has its own engine.");
}

}  // namespace crownhead::cli
