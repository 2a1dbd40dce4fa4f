// `crownhead pdn check` and `crownhead pgn check`: replay every game of a file by the rules.

#include <memory>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "games/catalogue/formats.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/record_file.hpp"
#include "programs/cli/subcommands.hpp"

namespace crownhead::cli {
namespace {

struct CheckedGames {
  std::size_t games = 0;
  std::size_t legal = 0;
  std::size_t plies = 0;
};

// Errors are printed as they are found, so that a file full of them takes no more memory.
class JsonReport {
 public:
  JsonReport() { fmt::print(R"({{"errors":[)"); }

  void add_error(std::size_t game, const records::Problem& fault) {
    const boost::json::object error{
        {"game", game}, {"line", fault.line}, {"message", advice_on(fault)}};
    fmt::print("{}{}", std::exchange(separator_, ","), boost::json::serialize(error));
  }

  static void finish(const CheckedGames& tally) {
    fmt::print("],\"games\":{},\"legal\":{},\"plies\":{}}}\n", tally.games, tally.legal,
               tally.plies);
  }

 private:
  const char* separator_ = "";
};

CheckedGames check_games(RecordFile& file, std::optional<JsonReport>& json) {
  CheckedGames tally;
  while (const records::Record* record = file.next()) {
    const records::Replay& replay = file.checker().check(*record);
    for (const auto& warning : replay.warnings) file.report_warning(record->number, warning);
    ++tally.games;
    if (!replay.fault) {
      ++tally.legal;
      tally.plies += replay.plies;
    } else if (json) {
      json->add_error(record->number, *replay.fault);
    } else {
      file.report_fault(record->number, *replay.fault);
    }
  }
  return tally;
}

// Empty unless the file would do better in another format.
std::string other_format_of(const RecordFile& file) {
  const records::Format& seeming = file.seeming_format();
  if (&seeming == &file.format()) return {};
  return fmt::format(". It looks like {}: try crownhead {} check", seeming.grammar.name,
                     short_name_of(seeming));
}

void check(const RecordOptions& options, const records::Format& format) {
  RecordFile file(options, &format);
  std::optional<JsonReport> json;
  if (options.json) json.emplace();

  const CheckedGames tally = check_games(file, json);
  const auto refusal = file.refusal();
  if (json) {
    if (refusal) json->add_error(0, {1, *refusal});
    JsonReport::finish(tally);
  } else if (!refusal) {
    fmt::print("{}, {}, {}\n", counted(tally.games, "game", "games"),
               counted(tally.legal, "legal", "legal"), counted(tally.plies, "ply", "plies"));
  }
  std::fflush(stdout);

  if (refusal)
    fail(Status::faulty_input, file.name() + ": " + refusal->message + other_format_of(file));
  if (tally.games == 0) fmt::print(stderr, "{}: warning: there are no games\n", file.name());
  if (const std::size_t faulty = tally.games - tally.legal; faulty > 0) {
    fail(Status::faulty_input, file.name() + " has " +
                                   counted(faulty, "faulty game", "faulty games") +
                                   other_format_of(file));
  }
}

}  // namespace

void add_checks(CLI::App& app) {
  for (const records::Format* format : catalogue::formats()) {
    const std::string name(format->grammar.name);
    CLI::App* const group =
        app.add_subcommand(short_name_of(*format), "Work with " + name + " files");
    group->require_subcommand(1);
    CLI::App* const command =
        group->add_subcommand("check", "Replay every game of a " + name + " file");
    const auto options = std::make_shared<RecordOptions>();
    options->add_to(*command);
    command->callback([options, format] { check(*options, *format); });
  }
}

}  // namespace crownhead::cli
