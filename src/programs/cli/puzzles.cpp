// `crownhead puzzles`: finds puzzles in games, and tests them with a deeper search.

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <memory>

#include <fmt/core.h>

#include "base/random.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/database_options.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/played_games.hpp"
#include "programs/cli/puzzle_file.hpp"
#include "programs/cli/uci_options.hpp"
#include "programs/mining/analysts.hpp"
#include "programs/mining/miner.hpp"

namespace crownhead::cli {
namespace {

constexpr std::size_t usual_self_play_puzzles = 100;

struct PuzzleSearch {
  std::optional<std::uint64_t> nodes;
  uci::Setup engine;

  void add_to(CLI::App& command) {
    command
        .add_option("--nodes", nodes,
                    "Confirm each of the solver's turns with this many nodes (as many as a review "
                    "searches, if left out)")
        ->check(CLI::Range(10'000, 1'000'000'000));
    add_uci_options(command, engine);
  }

  std::unique_ptr<mining::Analyst> start(std::string_view game) const {
    return or_fail(mining::analyst_of(game, engine));
  }

  std::uint64_t nodes_for(const mining::Analyst& analyst) const {
    return nodes.value_or(analyst.measures().nodes);
  }
};

struct MineOptions {
  std::vector<std::string> files;
  RecordOptions records;
  store::Address site;
  std::string self_play;
  std::pair<int, int> levels{4, 5};
  std::uint64_t seed = 1;
  std::optional<std::size_t> count;
  std::size_t games = std::numeric_limits<std::size_t>::max();
  std::vector<std::string> known;
  PuzzleSearch search;
};

struct VerifyOptions {
  std::string file;
  std::optional<std::size_t> sample;
  std::uint64_t seed = 1;
  std::uint64_t effort = 20;
  PuzzleSearch search;
};

void require_analyst(const game::Game& game, Status status) {
  if (mining::has_analyst(game.id())) return;
  fail(status, fmt::format("This subcommand is for draughts and chess, not {}.", game.name()));
}

void require_working(const mining::Analyst& analyst) {
  if (const auto failure = analyst.failure()) fail(Status::faulty_input, failure->message);
}

void print_now(std::string_view text) {
  fmt::print("{}", text);
  if (std::fflush(stdout) != 0) fail(Status::faulty_input, "the output can't be written");
}

// Prints each puzzle as it is found, so that a run that is stopped loses nothing.
class MiningRun {
 public:
  MiningRun(const MineOptions& options, mining::Source source, std::size_t wanted)
      : options_(options), source_(source), wanted_(wanted) {
    for (const std::string& path : options.known) {
      for (game::Puzzle& puzzle : load_puzzle_file(path)) known_.push_back(std::move(puzzle));
    }
  }

  bool wants_more() const { return puzzles_ < wanted_ && games_ < options_.games; }

  mining::Analyst& analyst_of(std::string_view game) { return *team_for(game).analyst; }

  bool take(std::string_view game, const review::MainLine& line) {
    if (!mining::has_analyst(game)) return true;
    auto& [analyst, miner] = team_for(game);
    const auto played = sequence_of(*analyst, line);
    if (!played || !review::check_length(played->plies.size())) return true;
    const auto puzzle = miner.puzzle_in(*played);
    require_working(*analyst);
    ++games_;
    if (puzzle) {
      print_now(line_of(*puzzle));
      ++puzzles_;
    }
    return wants_more();
  }

  void report() const {
    fmt::print(stderr, "{} from {}\n", counted(puzzles_, "puzzle", "puzzles"),
               counted(games_, "game", "games"));
  }

 private:
  struct Team {
    std::unique_ptr<mining::Analyst> analyst;
    mining::Miner miner;
  };

  Team& team_for(std::string_view game) {
    if (const auto found = teams_.find(game); found != teams_.end()) return found->second;
    auto analyst = options_.search.start(game);
    mining::Miner miner(*analyst, options_.search.nodes_for(*analyst), source_);
    for (const game::Puzzle& puzzle : known_) {
      if (puzzle.game != game) continue;
      miner.avoid(or_fail(sequence_of(*analyst, puzzle.fen, puzzle.solution)));
    }
    return teams_.emplace(game, Team{std::move(analyst), std::move(miner)}).first->second;
  }

  const MineOptions& options_;
  mining::Source source_;
  std::size_t wanted_;
  std::vector<game::Puzzle> known_;
  std::map<std::string, Team, std::less<>> teams_;
  std::size_t games_ = 0;
  std::size_t puzzles_ = 0;
};

void mine_self_play(const MineOptions& options) {
  const game::Game& game = game_named(options.self_play);
  require_analyst(game, Status::wrong_usage);
  if (!chess::variant_with_id(game.id())) refuse_uci_options(options.search.engine);
  const auto [weakest, strongest] = std::minmax(options.levels.first, options.levels.second);
  MiningRun run(options, mining::Source::self_play,
                options.count.value_or(usual_self_play_puzzles));
  // Mixed once, so that neighbouring seeds share no games.
  Random random(Random{options.seed}());
  const auto any_level = [&] { return weakest + random.below(strongest - weakest + 1); };
  while (run.wants_more()) {
    const mining::Pairing levels{any_level(), any_level()};
    run.take(game.id(), run.analyst_of(game.id()).play(levels, random()));
  }
  run.report();
}

void mine_played_games(const MineOptions& options) {
  MiningRun run(options, mining::Source::records,
                options.count.value_or(std::numeric_limits<std::size_t>::max()));
  const GameTaker take = std::bind_front(&MiningRun::take, &run);
  if (options.files.empty()) read_site_games(options.site, take);
  std::size_t faulty = 0;
  for (const std::string& path : options.files) {
    RecordOptions file = options.records;
    file.path = path;
    if (run.wants_more()) faulty += read_file_games(file, take);
  }
  run.report();
  if (faulty > 0) fail(Status::faulty_input, counted(faulty, "game is", "games are") + " faulty");
}

void mine_puzzles(const MineOptions& options) {
  if (!options.self_play.empty()) return mine_self_play(options);
  if (options.files.empty() && options.site.folder.empty() && options.site.url.empty()) {
    fail(Status::wrong_usage, "Give files of games, --data, --database or --self-play.");
  }
  mine_played_games(options);
}

// Their places in the file, in order.
std::vector<std::size_t> sample_among(std::size_t puzzles, const VerifyOptions& options) {
  std::vector<std::size_t> places;
  const std::size_t wanted = options.sample.value_or(puzzles);
  Random random(options.seed);
  for (std::size_t place = 0; place < puzzles && places.size() < wanted; ++place) {
    if (random.below(puzzles - place) < wanted - places.size()) places.push_back(place);
  }
  return places;
}

void verify_puzzles(const VerifyOptions& options) {
  const std::vector<game::Puzzle> puzzles = load_puzzle_file(options.file);
  if (puzzles.empty()) fail(Status::faulty_input, "There are no puzzles in " + options.file + ".");
  for (const auto& puzzle : puzzles)
    require_analyst(game_named(puzzle.game), Status::faulty_input);

  const std::vector<std::size_t> sample = sample_among(puzzles.size(), options);
  std::map<std::string, std::unique_ptr<mining::Analyst>> analysts;
  std::size_t flawed = 0;
  for (const std::size_t place : sample) {
    const game::Puzzle& puzzle = puzzles[place];
    auto& analyst = analysts[puzzle.game];
    if (!analyst) analyst = options.search.start(puzzle.game);
    const auto solution = or_fail(sequence_of(*analyst, puzzle.fen, puzzle.solution));
    const auto flaw =
        flaw_in(*analyst, solution, options.effort * options.search.nodes_for(*analyst));
    require_working(*analyst);
    if (!flaw) continue;
    ++flawed;
    print_now(
        fmt::format("puzzle {} ({}, {}): {}\n", place + 1, puzzle.game, id_of(puzzle), *flaw));
  }
  print_now(fmt::format("{} verified: {} with one solution, {} without\n",
                        counted(sample.size(), "puzzle", "puzzles"), sample.size() - flawed,
                        flawed));
  if (flawed > 0)
    fail(Status::faulty_input, counted(flawed, "puzzle is", "puzzles are") + " flawed");
}

void add_mining_sources(CLI::App& command, MineOptions& options) {
  auto* files =
      command.add_option("FILE", options.files, "PDN or PGN files, or - for standard input");
  command
      .add_option("--variant", options.records.variant,
                  "The variant of the games whose tags name none")
      ->type_name("GAME")
      ->needs(files);
  add_encoding_option(command, options.records.encoding);
  add_database_options(command, options.site.folder, options.site.url,
                       "A server's data folder, for its finished public games; it may be running");
  auto* self_play = command
                        .add_option("--self-play", options.self_play,
                                    "Have the computer play this game against itself")
                        ->type_name("GAME")
                        ->excludes(files);
  for (const auto* name : {"--data", "--database"}) {
    command.get_option(name)->excludes(files)->excludes(self_play);
  }
  command
      .add_option("--levels", options.levels, "The weakest and strongest level that play (4 5)")
      ->check(CLI::Range(1, 8))
      ->needs(self_play);
  command.add_option("--seed", options.seed, "The same seed plays the same games")
      ->capture_default_str()
      ->needs(self_play);
}

void add_puzzles_mine(CLI::App& puzzles) {
  const auto options = std::make_shared<MineOptions>();
  auto* command = puzzles.add_subcommand(
      "mine", "Find puzzles in files of games, in a site's games or by self-play, and print them");
  add_mining_sources(*command, *options);
  command->add_option("--count", options->count, "Stop at this many puzzles (100 in self-play)")
      ->check(CLI::Range(1, 1'000'000'000));
  command->add_option("--games", options->games, "Stop after this many games")
      ->check(CLI::Range(1, 1'000'000'000));
  command->add_option("--known", options->known, "Repeat no position or solution of this file")
      ->type_name("FILE")
      ->allow_extra_args(false);
  options->search.add_to(*command);
  command->callback([options] { mine_puzzles(*options); });
}

void add_puzzles_verify(CLI::App& puzzles) {
  const auto options = std::make_shared<VerifyOptions>();
  auto* command = puzzles.add_subcommand(
      "verify",
      "Search a file's puzzles more deeply, and name those that lose their only solution");
  command->add_option("FILE", options->file, "A file of puzzles, or - for standard input")
      ->required();
  command->add_option("--sample", options->sample, "Verify only this many, drawn by lot")
      ->check(CLI::Range(1, 1'000'000'000));
  command->add_option("--seed", options->seed, "The same seed draws the same sample")
      ->capture_default_str();
  command->add_option("--effort", options->effort, "Search this many times the nodes")
      ->type_name("TIMES")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  options->search.add_to(*command);
  command->callback([options] { verify_puzzles(*options); });
}

}  // namespace

void add_puzzles(CLI::App& app) {
  auto* puzzles =
      app.add_subcommand("puzzles", "Find puzzles in games, verify them, and add them to a site");
  puzzles->require_subcommand(1);
  add_puzzles_mine(*puzzles);
  add_puzzles_verify(*puzzles);
  add_puzzles_add(*puzzles);
}

}  // namespace crownhead::cli
