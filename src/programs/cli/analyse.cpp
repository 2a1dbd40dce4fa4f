// `crownhead analyse`: the best moves of a position, and what they are worth.

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "games/chess/records/grammar.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/draughts/engine/engine.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/spellings.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/records/typography.hpp"
#include "programs/cli/game_arguments.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/typed_moves.hpp"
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
  std::string moves;
  std::optional<int> time_ms;
  std::optional<int> depth;
  std::optional<std::string> endgames;
  uci::Setup engine;
  int lines = 1;
  int threads = 1;
  bool no_endgames = false;
  bool json = false;

  std::optional<Millis> time() const {
    if (depth && !time_ms) return std::nullopt;
    return Millis(time_ms.value_or(usual_time_ms));
  }
};

// For the mover.
struct ScoredLine {
  Score score = drawn;
  std::optional<Outcome> outcome;
  std::vector<std::string> moves;  // none if the game is over
};

struct Thought {
  std::vector<ScoredLine> lines;  // one or more, the best first
  int depth = 0;
  std::uint64_t nodes = 0;
};

Thought game_over(Outcome outcome) {
  return {{{outcome == Outcome::draw ? drawn : loss_in(0), outcome}}};
}

// Its clock starts when it is made, so make it once the engine is ready.
class ThoughtPrinter {
 public:
  ThoughtPrinter(game::Side mover, bool is_json) : mover_(name_of(mover)), is_json_(is_json) {
    if (!is_json_) fmt::print("depth       score        nodes  seconds  line\n");
  }

  const duel::Stopwatch& stopwatch() const { return stopwatch_; }

  // The work done stands only beside the best line.
  void print_rows(const Thought& thought) const {
    if (is_json_) return;
    const ScoredLine& best = thought.lines.front();
    fmt::print("{:>5}  {:>10}  {:>11}  {:>7.2f}  {}\n", thought.depth, verdict_of(best),
               thought.nodes, stopwatch_.seconds(), fmt::join(best.moves, " "));
    for (const ScoredLine& other : std::span(thought.lines).subspan(1)) {
      fmt::print("{:>17}{:24}{}\n", verdict_of(other), "", fmt::join(other.moves, " "));
    }
    std::fflush(stdout);
  }

  void conclude(const Thought& thought) const {
    if (is_json_) return print_json(thought);
    const ScoredLine& best = thought.lines.front();
    if (best.moves.empty()) {
      return fmt::print("The game is over: a {} for {}.\n", name_of(*best.outcome), mover_);
    }
    fmt::print("{} plays {} ({}).\n", mover_, best.moves.front(), verdict_of(best));
    std::vector<std::string> others;
    for (const ScoredLine& other : std::span(thought.lines).subspan(1)) {
      others.push_back(fmt::format("{} ({})", other.moves.front(), verdict_of(other)));
    }
    if (!others.empty()) fmt::print("Next best: {}.\n", fmt::join(others, ", "));
  }

 private:
  static std::string verdict_of(const ScoredLine& line) {
    if (!line.outcome) return fmt::format("{:+.2f}", line.score / 100.0);
    if (line.outcome == Outcome::draw) return "draw";
    return fmt::format("{} in {}", name_of(*line.outcome), plies_to_end(line.score));
  }

  static boost::json::object json_of(const ScoredLine& line) {
    const auto& [score, outcome, moves] = line;
    boost::json::object fields{
        {"move", nullptr},
        {"score", score},
        {"line", boost::json::array(moves.begin(), moves.end())},
    };
    if (!moves.empty()) fields["move"] = moves.front();
    if (outcome) fields["outcome"] = name_of(*outcome);
    return fields;
  }

  void print_json(const Thought& thought) const {
    boost::json::object answer = json_of(thought.lines.front());
    answer["depth"] = thought.depth;
    answer["nodes"] = thought.nodes;
    answer["seconds"] = stopwatch_.seconds();
    boost::json::array& lines = answer["lines"].emplace_array();
    for (const ScoredLine& line : thought.lines) {
      if (!line.moves.empty()) lines.push_back(json_of(line));
    }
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

Line draughts_line(const Variant& variant, const AnalyseOptions& options) {
  Line line(variant, root_of(variant, options.fen));
  play_typed_moves(pdn::grammar, options.moves, [&](std::string_view text) -> Result<> {
    const auto move = read_move(variant, line.position(), pdn::plain_move(text));
    if (!move) return move.error();
    line.play(*move);
    return Done{};
  });
  return line;
}

void analyse_draughts(const AnalyseOptions& options) {
  const Variant& variant = variant_named(options.game, "draughts and chess");
  refuse_uci_options(options.engine);
  const Line line = draughts_line(variant, options);
  // The engine plays on past a draw, which suits a position but not a game that has come to one.
  const auto ending = history_of(line).outcome();
  if (!line.moves().empty() && ending && !ending->winner) {
    return ThoughtPrinter(line.position().turn, options.json).conclude(game_over(Outcome::draw));
  }
  Engine engine(table_bytes, endgames_for(variant, options));
  const auto thought_of = [&](const Report& report) {
    Thought thought{.depth = report.depth, .nodes = report.nodes};
    for (const auto& [moves, score, outcome] : report.candidates()) {
      thought.lines.push_back({score, outcome, line.texts_of(moves)});
    }
    return thought;
  };

  const ThoughtPrinter printer(line.position().turn, options.json);
  Task task{.purpose = Purpose::analyse,
            .depth = options.depth.value_or(max_depth),
            .threads = options.threads,
            .repetition = Repetition::by_the_rules,
            .endgames = options.no_endgames ? Endgames::never : Endgames::if_worthwhile,
            .lines = options.lines,
            .time_spent = printer.stopwatch(),
            .on_depth = [&](const Report& report) { printer.print_rows(thought_of(report)); }};
  if (const auto time = options.time()) task.time = exactly(*time);
  printer.conclude(thought_of(engine.think(line, task)));
}

chess::History chess_history(chess::Variant variant, const AnalyseOptions& options) {
  if (options.fen == "") fail(Status::faulty_input, "The position after --fen is empty.");
  chess::History history(or_fail(read_fen(variant, options.fen.value_or(""))));
  play_typed_moves(pgn::grammar, options.moves, [&](std::string_view text) -> Result<> {
    const auto move = read_move(history.position(), records::in_plain_letters(text));
    if (!move) return move.error();
    history.play(*move);
    return Done{};
  });
  return history;
}

void analyse_chess(chess::Variant variant, const AnalyseOptions& options) {
  if (options.endgames || options.no_endgames) {
    fail(Status::wrong_usage,
         "The endgame tables are for draughts. Give an engine its own with --option.");
  }
  const chess::History history = chess_history(variant, options);
  const chess::Position& position = history.position();
  if (const auto outcome = history.outcome()) {
    return ThoughtPrinter(position.turn, options.json)
        .conclude(game_over(outcome->winner ? Outcome::loss : Outcome::draw));
  }
  uci::Engine engine = or_fail(uci::Engine::start(options.engine));
  if (options.threads > 1) or_fail(engine.set_option("Threads", std::to_string(options.threads)));
  const auto thought_of = [&](const chess::Report& report) {
    Thought thought{.depth = report.depth, .nodes = report.nodes};
    for (const auto& [score, moves] : report.lines) {
      ScoredLine line{score, std::nullopt, san_of_line(position, moves)};
      if (is_decisive(score)) line.outcome = is_win(score) ? Outcome::win : Outcome::loss;
      thought.lines.push_back(std::move(line));
    }
    return thought;
  };

  const ThoughtPrinter printer(position.turn, options.json);
  const chess::Search search{.variant = variant,
                             .history = history,
                             .lines = options.lines,
                             .depth = options.depth,
                             .time = options.time(),
                             .compares_lines = true};
  const auto report = engine.think(
      search, [&](const chess::Report& so_far) { printer.print_rows(thought_of(so_far)); });
  printer.conclude(thought_of(or_fail(report)));
}

void run_analyse(const AnalyseOptions& options) {
  const auto variant = chess::variant_with_id(game_named(options.game).id());
  variant ? analyse_chess(*variant, options) : analyse_draughts(options);
}

}  // namespace

void add_analyse(CLI::App& app) {
  const auto options = std::make_shared<AnalyseOptions>();
  auto* command = app.add_subcommand("analyse", "Find the best moves of a position");
  command->add_option("game", options->game, "A game, such as english, international or chess")
      ->required();
  command->add_option("--fen", options->fen, fen_help);
  command->add_option("--moves", options->moves, "Play these first, such as \"1. 11-15 23-19\"");
  command->add_option("--lines", options->lines, "Score this many of the best moves")
      ->check(CLI::Range(1, max_lines))
      ->capture_default_str();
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
  command->add_flag(
      "--json", options->json,
      "Print {move, score, depth, nodes, seconds, line, lines}, and outcome if proven");
  command->callback([options] { run_analyse(*options); });
}

}  // namespace crownhead::cli
