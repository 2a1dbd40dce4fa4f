// `crownhead analyse`: the best move of a position, and what it is worth.

#include <functional>
#include <memory>
#include <optional>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/draughts/engine/engine.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/uci_options.hpp"
#include "programs/duel/stopwatch.hpp"
#include "programs/endgames/building.hpp"

namespace crownhead::cli {
namespace {

using namespace engine;

constexpr std::size_t table_bytes = 32 << 20;
constexpr int usual_time_ms = 1000;
constexpr int most_time_ms = 1'000'000'000;

struct AnalyseOptions {
  std::string game;
  std::optional<std::string> fen;
  std::optional<int> time_ms;
  std::optional<int> depth;
  std::optional<std::string> endgames;
  uci::Setup engine;
  int threads = 1;
  bool no_endgames = false;
  bool json = false;

  std::optional<Millis> time() const {
    if (depth && !time_ms) return std::nullopt;
    return Millis(time_ms.value_or(usual_time_ms));
  }
};

// For the mover.
struct Thought {
  Score score = drawn;
  std::optional<Outcome> outcome;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::vector<std::string> line;  // empty if the game is over
};

// Its clock starts when it is made, so make it once the engine is ready.
class ThoughtPrinter {
 public:
  ThoughtPrinter(game::Side mover, bool is_json) : mover_(name_of(mover)), is_json_(is_json) {
    if (!is_json_) fmt::print("depth       score        nodes  seconds  line\n");
  }

  const duel::Stopwatch& stopwatch() const { return stopwatch_; }

  void print_row(const Thought& thought) const {
    if (is_json_) return;
    fmt::print("{:>5}  {:>10}  {:>11}  {:>7.2f}  {}\n", thought.depth, verdict_of(thought),
               thought.nodes, stopwatch_.seconds(), fmt::join(thought.line, " "));
    std::fflush(stdout);
  }

  void conclude(const Thought& thought) const {
    if (is_json_) return print_json(thought);
    if (thought.line.empty()) {
      fmt::print("The game is over: a {} for {}.\n", name_of(*thought.outcome), mover_);
    } else {
      fmt::print("{} plays {} ({}).\n", mover_, thought.line.front(), verdict_of(thought));
    }
  }

 private:
  static std::string verdict_of(const Thought& thought) {
    if (!thought.outcome) return fmt::format("{:+.2f}", thought.score / 100.0);
    if (thought.outcome == Outcome::draw) return "draw";
    return fmt::format("{} in {}", name_of(*thought.outcome), plies_to_end(thought.score));
  }

  void print_json(const Thought& thought) const {
    const auto& [score, outcome, depth, nodes, line] = thought;
    boost::json::object answer{
        {"move", nullptr},
        {"score", score},
        {"depth", depth},
        {"nodes", nodes},
        {"seconds", stopwatch_.seconds()},
        {"line", boost::json::array(line.begin(), line.end())},
    };
    if (!line.empty()) answer["move"] = line.front();
    if (outcome) answer["outcome"] = name_of(*outcome);
    fmt::print("{}\n", serialize(answer));
  }

  duel::Stopwatch stopwatch_;
  std::string_view mover_;
  bool is_json_;
};

std::shared_ptr<endgame::Library> endgames_for(const Variant& variant,
                                               const AnalyseOptions& options) {
  const std::string folder = options.endgames.value_or(endgames::default_folder);
  if (options.no_endgames) return {};
  if (!options.endgames && endgames::Folder(folder, variant).slices().empty()) return {};
  return or_fail(endgames::load(variant, folder));
}

void analyse_draughts(const AnalyseOptions& options) {
  const Variant& variant = variant_named(options.game, "draughts and chess");
  refuse_uci_options(options.engine);
  const Line line(variant, root_of(variant, options.fen));
  Engine engine(table_bytes, endgames_for(variant, options));
  const auto thought_of = [&](const Report& report) {
    return Thought{report.score, report.outcome, report.depth, report.nodes,
                   line.texts_of(report.line)};
  };

  const ThoughtPrinter printer(line.position().turn, options.json);
  Task task{.purpose = Purpose::analyse,
            .depth = options.depth.value_or(max_depth),
            .threads = options.threads,
            .endgames = options.no_endgames ? Endgames::never : Endgames::if_worthwhile,
            .time_spent = printer.stopwatch(),
            .on_depth = [&](const Report& report) { printer.print_row(thought_of(report)); }};
  if (const auto time = options.time()) task.time = exactly(*time);
  printer.conclude(thought_of(engine.think(line, task)));
}

void analyse_chess(chess::Variant variant, const AnalyseOptions& options) {
  if (options.endgames || options.no_endgames) {
    fail(Status::wrong_usage,
         "The endgame tables are for draughts. Give an engine its own with --option.");
  }
  if (options.fen == "") fail(Status::faulty_input, "The position after --fen is empty.");
  const chess::History history(or_fail(read_fen(variant, options.fen.value_or(""))));
  const chess::Position& position = history.position();
  if (const auto outcome = history.outcome()) {
    return ThoughtPrinter(position.turn, options.json)
        .conclude(outcome->winner ? Thought{loss_in(0), Outcome::loss}
                                  : Thought{drawn, Outcome::draw});
  }
  uci::Engine engine = or_fail(uci::Engine::start(options.engine));
  if (options.threads > 1) or_fail(engine.set_option("Threads", std::to_string(options.threads)));
  const auto thought_of = [&](const chess::Report& report) {
    const auto& [score, moves] = report.lines.front();
    Thought thought{score, std::nullopt, report.depth, report.nodes, san_of_line(position, moves)};
    if (is_decisive(score)) thought.outcome = is_win(score) ? Outcome::win : Outcome::loss;
    return thought;
  };

  const ThoughtPrinter printer(position.turn, options.json);
  const auto report = engine.think(
      {.variant = variant, .history = history, .depth = options.depth, .time = options.time()},
      [&](const chess::Report& so_far) { printer.print_row(thought_of(so_far)); });
  printer.conclude(thought_of(or_fail(report)));
}

void run_analyse(const AnalyseOptions& options) {
  const auto variant = chess::variant_with_id(game_named(options.game).id());
  variant ? analyse_chess(*variant, options) : analyse_draughts(options);
}

}  // namespace

void add_analyse(CLI::App& app) {
  const auto options = std::make_shared<AnalyseOptions>();
  auto* command = app.add_subcommand("analyse", "Find the best move of a position");
  command->add_option("game", options->game, "A game, such as english, international or chess")
      ->required();
  command->add_option("--fen", options->fen, fen_help);
  command->add_option("--time-ms", options->time_ms, "Think this long (1000 if there is no depth)")
      ->check(CLI::Range(1, most_time_ms));
  command->add_option("--depth", options->depth, "Search this many plies")
      ->check(CLI::Range(1, max_depth));
  command->add_option("--threads", options->threads, "The number of threads")
      ->check(CLI::Range(1, max_threads))
      ->capture_default_str();
  auto* folder = command->add_option("--endgames", options->endgames,
                                     "The folder of endgame tables (default: endgames, if any)");
  command->add_flag("--no-endgames", options->no_endgames, "Neither read nor build any tables")
      ->excludes(folder);
  add_uci_options(*command, options->engine);
  command->add_flag("--json", options->json,
                    "Print {move, score, depth, nodes, seconds, line}, and outcome if proven");
  command->callback([options] { run_analyse(*options); });
}

}  // namespace crownhead::cli
