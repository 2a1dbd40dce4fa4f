// `crownhead rate`: the ratings that a club's archive would have given on the site.

#include <algorithm>
#include <memory>
#include <utility>

#include <boost/json/serialize.hpp>
#include <boost/json/string.hpp>
#include <fmt/core.h>

#include "games/catalogue/catalogue.hpp"
#include "programs/archive/archive.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/record_file.hpp"
#include "programs/cli/subcommands.hpp"

namespace crownhead::cli {
namespace {

using Players = std::vector<archive::RatedPlayer>;

void print_json(const Players& players) {
  const char* before_player = "";
  fmt::print("{{");
  for (const auto& [name, ratings] : players) {
    fmt::print("{}{}:{{", std::exchange(before_player, ","),
               boost::json::serialize(boost::json::string(name)));
    const char* before_board = "";
    for (const auto& [board, rating] : ratings) {
      fmt::print(R"({}"{}":{{"rating":{},"deviation":{},"games":{}}})",
                 std::exchange(before_board, ","), board, rating.glicko.rating,
                 rating.glicko.deviation, rating.games);
    }
    fmt::print("}}");
  }
  fmt::print("}}\n");
}

// The name comes last, so that the columns stay straight in any script.
void print_board(const rating::Policy& policy, const Players& players, std::string_view board,
                 std::string_view title) {
  using Row = std::pair<rating::Rating, std::string_view>;
  std::vector<Row> rows;
  for (const auto& [name, ratings] : players) {
    const auto found = ratings.find(board);
    if (found != ratings.end()) rows.emplace_back(found->second, name);
  }
  std::ranges::sort(
      rows, {}, [](const Row& row) { return std::pair(-row.first.glicko.rating, row.second); });

  fmt::print("{}\nRank  Rating   Deviation  Games  Player\n", title);
  for (std::size_t rank = 1; const auto& [rating, name] : rows) {
    fmt::print("{:4}  {:6.0f}{}  {:9.0f}  {:5}  {}\n", rank++, rating.glicko.rating,
               rating::is_provisional(policy, rating) ? '?' : ' ', rating.glicko.deviation,
               rating.games, name);
  }
  fmt::print("\n");
}

void print_tables(const rating::Policy& policy, const Players& players) {
  std::vector<const game::Game*> played;
  for (const game::Game* variant : catalogue::games()) {
    const auto plays = [&](const archive::RatedPlayer& player) {
      return player.ratings.contains(variant->id());
    };
    if (std::ranges::any_of(players, plays)) played.push_back(variant);
  }
  // With one variant, the overall table would be the same again.
  const auto feeds_overall = [](const game::Game* game) {
    return game->description().rating_family == rating::overall;
  };
  if (std::ranges::count_if(played, feeds_overall) > 1) {
    print_board(policy, players, rating::overall, "Overall");
  }
  for (const auto* variant : played) print_board(policy, players, variant->id(), variant->name());
  if (!played.empty()) {
    fmt::print("? provisional: fewer than {} games\n", policy.provisional_games);
  }
}

std::string counts_in_words(const archive::Counts& counts) {
  std::string summary = counted(counts.rated, "game", "games") + " rated";
  const char* separator = "; skipped ";
  for (const auto& [count, why] : {std::pair{counts.unfinished, "unfinished"},
                                   {counts.nameless, "without both names"},
                                   {counts.with_house_rules, "with house rules"},
                                   {counts.faulty, "faulty"}}) {
    if (count > 0) summary += std::exchange(separator, ", ") + counted(count, why, why);
  }
  return summary;
}

// Gives the file's name.
std::string read_into(archive::Archive& archive, const RecordOptions& options) {
  RecordFile file(options);
  while (const records::Record* record = file.next()) {
    const auto [fault, warnings] = archive.add(*record, file.checker());
    for (const auto& warning : warnings) file.report_warning(record->number, warning);
    if (fault) file.report_fault(record->number, *fault);
  }
  if (const auto refusal = file.refusal()) {
    fail(Status::faulty_input, file.name() + ": " + refusal->message);
  }
  const auto [assumed, faults] = archive.end_file(file.checker());
  if (!assumed.empty()) file.report_assumed(assumed);
  for (const auto& [number, fault] : faults) file.report_fault(number, fault);
  return file.name();
}

void rate(const std::vector<std::string>& paths, RecordOptions options) {
  archive::Archive archive;
  std::string first_with_doubtful_dates;
  for (const std::string& path : paths) {
    options.path = path;
    const std::string name = read_into(archive, options);
    if (first_with_doubtful_dates.empty() && archive.calendar().guesses_day_first()) {
      first_with_doubtful_dates = name;
    }
  }
  if (archive.calendar().guesses_day_first()) {
    fmt::print(stderr,
               "{}: warning: Dates such as 01/02/2024 are read with the day first. Write "
               "2024.02.01 to leave no doubt.\n",
               first_with_doubtful_dates);
  }

  const rating::Policy policy;
  const Players players = archive.rate(policy);
  options.json ? print_json(players) : print_tables(policy, players);
  std::fflush(stdout);
  fmt::print(options.json ? stderr : stdout, "{}\n", counts_in_words(archive.counts()));
  std::fflush(stdout);
  if (const std::size_t faulty = archive.counts().faulty; faulty > 0) {
    fail(Status::faulty_input,
         counted(faulty, "faulty game is", "faulty games are") + " not rated");
  }
}

}  // namespace

void add_rate(CLI::App& app) {
  CLI::App* const command =
      app.add_subcommand("rate", "Rate the players of PDN or PGN files by the site's rules");
  const auto options = std::make_shared<RecordOptions>();
  const auto paths = std::make_shared<std::vector<std::string>>();
  command->add_option("FILE", *paths, "Files of games, or - for standard input")->required();
  options->add_all_but_path_to(*command);
  command->callback([paths, options] { rate(*paths, *options); });
}

}  // namespace crownhead::cli
