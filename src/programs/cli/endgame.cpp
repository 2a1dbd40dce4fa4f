// `crownhead endgame`: builds, verifies and describes endgame tables.

#include <memory>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "games/draughts/engine/endgame/census.hpp"
#include "games/draughts/rules/fen.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/duel/stopwatch.hpp"
#include "programs/endgames/building.hpp"

namespace crownhead::cli {
namespace {

using namespace engine::endgame;
using engine::Variant;

// They are all in memory at once, at two bytes each.
constexpr std::uint64_t most_positions_built = 3'000'000'000;

struct EndgameOptions {
  std::string game;
  std::string folder = endgames::default_folder;
  int pieces = 0;
  int threads = 1;
  bool json = false;
};

void print_json(const boost::json::object& answer) { fmt::print("{}\n", serialize(answer)); }

std::string work_in_words(const endgames::Work& work) {
  return counted(work.tables, "table", "tables") + " with " +
         counted(work.positions, "position", "positions");
}

void run_build(const EndgameOptions& options) {
  const Variant& variant = variant_named(options.game);
  const std::uint64_t positions = count_positions(variant, options.pieces);
  if (positions > most_positions_built) {
    fail(Status::wrong_usage,
         fmt::format("{} has {} with {} pieces, and the limit is {}.", variant.name,
                     counted(positions, "position", "positions"), options.pieces,
                     counted(most_positions_built, "position", "positions")));
  }
  const duel::Stopwatch stopwatch;
  const endgames::Work work = or_fail(
      endgames::build(variant, {options.folder, variant}, options.pieces, options.threads));
  if (options.json) {
    print_json({{"tables", work.tables},
                {"built", work.built},
                {"positions", work.positions},
                {"seconds", stopwatch.seconds()}});
  } else {
    fmt::print("{} are in {}. Building and verifying {} of them took {:.1f} s.\n",
               work_in_words(work), options.folder, work.built, stopwatch.seconds());
  }
}

void run_verify(const EndgameOptions& options) {
  const Variant& variant = variant_named(options.game);
  const duel::Stopwatch stopwatch;
  const auto work = endgames::verify(variant, {options.folder, variant}, options.threads);
  if (!work) {
    if (options.json) print_json({{"ok", false}, {"problem", work.error().message}});
    fail(Status::faulty_input, work.error().message);
  }
  if (options.json) {
    print_json({{"ok", true},
                {"tables", work->tables},
                {"positions", work->positions},
                {"seconds", stopwatch.seconds()}});
  } else {
    fmt::print("{} agree with their successors.\n", work_in_words(*work));
  }
}

void run_count(const EndgameOptions& options) {
  const Variant& variant = variant_named(options.game);
  boost::json::array counts;
  for (int pieces = 1; pieces <= options.pieces; ++pieces) {
    const std::uint64_t positions = count_positions(variant, pieces);
    counts.push_back({{"pieces", pieces}, {"positions", positions}});
    if (options.json) continue;
    fmt::print("{}: {}\n", counted(pieces, "piece", "pieces"),
               counted(positions, "position", "positions"));
  }
  if (options.json) print_json({{"counts", counts}});
}

void run_info(const EndgameOptions& options) {
  const Variant& variant = variant_named(options.game);
  const endgames::Folder folder(options.folder, variant);
  const Database database = or_fail(endgames::open(variant, folder));
  constexpr auto row = "{:<8}{:>11}{:>11}{:>11}{:>11}{:>9}  {}\n";
  if (!options.json)
    fmt::print(row, "table", "wins", "draws", "losses", "late", "longest", "from");
  boost::json::array tables;
  for (const Slice slice : slices_up_to(database.most_pieces())) {
    const SliceTable* table = database.find(slice);
    const bool is_past_the_end =
        variant.first_king == draughts::FirstKing::wins && slice.men() < slice.pieces();
    if (table == nullptr || is_past_the_end) continue;
    const auto [wins, draws, losses, late, plies, won] = census_of(variant, *table);
    const std::string fen = won ? write_fen(variant, *won) : "";
    if (!options.json) fmt::print(row, name_of(slice), wins, draws, losses, late, plies, fen);
    tables.push_back({{"name", name_of(slice)},
                      {"positions", table->size()},
                      {"wins", wins},
                      {"draws", draws},
                      {"losses", losses},
                      {"late", late},
                      {"longest_win", plies},
                      {"longest_fen", won ? boost::json::value(fen) : nullptr}});
  }
  if (options.json) print_json({{"tables", tables}});
}

}  // namespace

void add_endgame(CLI::App& app) {
  CLI::App* const endgame = app.add_subcommand("endgame", "Build and check endgame tables");
  endgame->require_subcommand(1);
  const auto options = std::make_shared<EndgameOptions>();
  const auto add = [&](const char* name, const char* help, const char* json, auto run) {
    CLI::App* const command = endgame->add_subcommand(name, help);
    command->add_option("game", options->game, game_help)->required();
    command->add_flag("--json", options->json, std::string("Print ") + json);
    command->callback([options, run] { run(*options); });
    return command;
  };
  CLI::App* const build = add("build", "Build the tables that are missing",
                              "{tables, built, positions, seconds}", run_build);
  CLI::App* const verify = add("verify", "Check every position against its successors",
                               "{ok, tables, positions, seconds}, or {ok, problem}", run_verify);
  CLI::App* const count = add("count", "Count the positions, for one side to move",
                              "{counts: [{pieces, positions}]}", run_count);
  CLI::App* const info = add("info", "List each table's results and its longest win",
                             "{tables: [{name, positions, wins, draws, losses, …}]}", run_info);

  for (const auto& [command, most] :
       {std::pair(build, most_pieces_tabled), std::pair(count, most_pieces_counted)}) {
    command->add_option("--pieces", options->pieces, "Up to so many pieces in all")
        ->required()
        ->check(CLI::Range(2, most));
  }
  for (CLI::App* const command : {build, verify, info}) {
    command->add_option("--dir", options->folder, "The folder of tables")->capture_default_str();
  }
  for (CLI::App* const command : {build, verify}) {
    command->add_option("--threads", options->threads, "The number of threads")
        ->check(CLI::Range(1, engine::max_threads))
        ->capture_default_str();
  }
}

}  // namespace crownhead::cli
