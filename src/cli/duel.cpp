// `crownhead duel`: games between two settings of the engine, and their difference in Elo.

#include "arena/duel.hpp"

#include <memory>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "arena/chinese_duel.hpp"
#include "arena/openings.hpp"
#include "arena/player.hpp"
#include "cli/game_arguments.hpp"
#include "cli/subcommands.hpp"

namespace crownhead::cli {
namespace {

using namespace arena;

constexpr int most_games = 200'000;

struct DuelOptions {
  std::string game;
  std::string first;
  std::string second;
  int games = 200;
  std::uint64_t seed = 1;
  int threads = 1;
  bool json = false;
};

template <typename AnyPlayer>
AnyPlayer usable(const Result<AnyPlayer>& player) {
  if (!player) fail(Status::wrong_usage, player.error().message);
  return *player;
}

void clear_progress(const Schedule& schedule) {
  if (schedule.on_pair) fmt::print(stderr, "\r\033[K");
}

std::string summary_of(const Standing& standing) {
  const auto [low, lead, high] = standing.elo();
  const auto text = [](std::optional<double> elo, bool is_up) {
    return elo ? fmt::format("{:+.0f}", *elo) : is_up ? "+inf" : "-inf";
  };
  return fmt::format("{} games: +{} ={} -{}, {:.1f}%, Elo {} (95%: {} to {})", standing.games(),
                     standing.count(Outcome::win), standing.count(Outcome::draw),
                     standing.count(Outcome::loss), 100 * standing.score(),
                     text(lead, standing.score() > 0.5), text(low, false), text(high, true));
}

boost::json::object json_of(const Standing& standing) {
  const auto [low, lead, high] = standing.elo();
  const auto number = [](std::optional<double> elo) {
    return elo ? boost::json::value(*elo) : boost::json::value();
  };
  return {
      {"games", standing.games()},
      {"wins", standing.count(Outcome::win)},
      {"draws", standing.count(Outcome::draw)},
      {"losses", standing.count(Outcome::loss)},
      {"score", standing.score()},
      {"elo", number(lead)},
      {"elo_low", number(low)},
      {"elo_high", number(high)},
  };
}

void print_draughts_duel(const DuelOptions& options, const Schedule& schedule) {
  const engine::Variant& variant = variant_named(options.game);
  Duel duel{.first = usable(read_player(options.first)),
            .second = usable(read_player(options.second)),
            .seed = schedule.seed,
            .threads = schedule.threads,
            .on_pair = schedule.on_pair};
  const auto openings = draw_openings(variant, options.games / 2, options.seed);
  duel.openings = openings;
  const Standing standing = play(duel);
  clear_progress(schedule);
  fmt::print("{}\n", options.json ? serialize(json_of(standing)) : summary_of(standing));
}

void print_chinese_duel(const DuelOptions& options, const Schedule& schedule) {
  const ChineseReport report = play_chinese(usable(read_chinese_player(options.first)),
                                            usable(read_chinese_player(options.second)), schedule);
  clear_progress(schedule);
  if (options.json) {
    boost::json::object answer = json_of(report.standing);
    answer["left_behind"] = report.left_behind;
    answer["slowest_ms"] = report.slowest.count();
    fmt::print("{}\n", serialize(answer));
    return;
  }
  fmt::print(
      "{}\nThe first player left a peg behind in {} games, and thought for {} ms at most.\n",
      summary_of(report.standing), report.left_behind, report.slowest.count());
}

void run_duel(const DuelOptions& options) {
  const auto print_duel = is_chinese(options.game) ? print_chinese_duel : print_draughts_duel;
  if (options.games % 2 != 0) {
    fail(Status::wrong_usage, "--games must be even, as each opening is played from both sides.");
  }
  Schedule schedule{static_cast<std::size_t>(options.games / 2), options.seed, options.threads};
  if (isatty(STDERR_FILENO) != 0) {
    schedule.on_pair = [](const Standing& now) {
      fmt::print(stderr, "\r{}\033[K", summary_of(now));
    };
  }
  print_duel(options, schedule);
}

}  // namespace

void add_duel(CLI::App& app) {
  const auto options = std::make_shared<DuelOptions>();
  auto* command = app.add_subcommand("duel", "Play two settings of the engine against each other");
  command->add_option("game", options->game, any_game_help)->required();
  command
      ->add_option(
          "first", options->first,
          "Such as level=5, time-ms=100 or depth=6,noise=20; in chinese, level=N or greedy")
      ->required();
  command->add_option("second", options->second, "The opponent, in the same form")->required();
  command->add_option("--games", options->games, "An even number: two from each opening")
      ->check(CLI::Range(2, most_games))
      ->capture_default_str();
  command->add_option("--seed", options->seed, "Chooses the openings and the noise")
      ->capture_default_str();
  command->add_option("--threads", options->threads, "The number of games played at once")
      ->check(CLI::Range(1, engine::max_threads))
      ->capture_default_str();
  command->add_flag("--json", options->json,
                    "Print {games, wins, draws, losses, score, elo, elo_low, elo_high}");
  command->callback([options] { run_duel(*options); });
}

}  // namespace crownhead::cli
