// `crownhead puzzles add`: puts a file's puzzles on a site, with or without a running server.

#include <memory>

#include <fmt/core.h>

#include "programs/cli/database_options.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/puzzle_file.hpp"
#include "programs/cli/subcommands.hpp"
#include "server/store/database.hpp"
#include "server/store/puzzles/stock.hpp"
#include "server/store/transaction.hpp"

namespace crownhead::cli {
namespace {

// A running server's moves wait for each transaction.
constexpr std::size_t puzzles_in_a_transaction = 200;

struct AddPuzzlesOptions {
  std::string file;
  store::Address address{.folder = std::string(default_data_folder)};
};

// The shipped ones come first, so that none of them is added as the operator's own.
Result<std::size_t> stock_puzzles(store::Connection& db, std::span<const game::Puzzle> puzzles) {
  const rating::Policy policy;
  std::size_t added = 0;
  for (const game::Puzzle& puzzle : puzzles) {
    store::add_shipped_set(db, policy, puzzle.game);
    if (store::add_puzzle(db, policy, puzzle)) ++added;
  }
  return added;
}

void add_puzzle_file(const AddPuzzlesOptions& options) {
  const std::vector<game::Puzzle> puzzles = load_puzzle_file(options.file);
  auto beside = or_fail(store::open_beside_server(options.address, store::Access::write));
  std::size_t added = 0;
  for (std::span rest(puzzles); !rest.empty();) {
    const auto part = rest.first(std::min(rest.size(), puzzles_in_a_transaction));
    added += or_fail(store::transact(beside, store::Access::write, [&](store::Connection& db) {
      return stock_puzzles(db, part);
    }));
    rest = rest.subspan(part.size());
  }
  fmt::print("Added {} of {}.{}\n", added, puzzles.size(),
             added < puzzles.size() ? " The site has the others' positions or solutions." : "");
}

}  // namespace

void add_puzzles_add(CLI::App& puzzles) {
  const auto options = std::make_shared<AddPuzzlesOptions>();
  auto* command = puzzles.add_subcommand("add", "Put a file's puzzles on a site");
  command->add_option("FILE", options->file, "A file of puzzles, or - for standard input")
      ->required();
  add_database_options(*command, options->address.folder, options->address.url,
                       "The site's data folder");
  command->callback([options] { add_puzzle_file(*options); });
}

}  // namespace crownhead::cli
