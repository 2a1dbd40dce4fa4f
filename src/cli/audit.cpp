// `crownhead audit`: replays the matches, ratings and ledger of a data folder.

#include "store/audit/audit.hpp"

#include <memory>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "catalogue/catalogue.hpp"
#include "cli/pdn_file.hpp"
#include "cli/subcommands.hpp"
#include "store/database.hpp"
#include "store/transaction.hpp"

namespace crownhead::cli {
namespace {

using store::audit::Problem;
using store::audit::Totals;

struct AuditOptions {
  std::string folder{default_data_folder};
  bool json = false;
};

Result<Totals> audit_folder(const std::string& folder, const store::audit::Reporter& report) {
  auto beside = store::open_beside_server(folder, store::Access::read);
  if (!beside) return beside.error();
  return store::transact(*beside, store::Access::read, [&](store::Connection& db) {
    return Result<Totals>(store::audit::run(db, catalogue::games(), report));
  });
}

Result<Totals> audit_as_text(const std::string& folder) {
  const auto totals = audit_folder(
      folder, [](const Problem& found) { fmt::print("{}: {}\n", found.where, found.message); });
  if (!totals) return totals;
  fmt::print("{}, {}, {}: {}\n", counted(totals->matches, "match", "matches"),
             counted(totals->rating_steps, "rating step", "rating steps"),
             counted(totals->transfers, "transfer", "transfers"),
             counted(totals->problems, "problem", "problems"));
  return totals;
}

// Problems are printed as they are found, so that any number of them takes no more memory.
Result<Totals> audit_as_json(const std::string& folder) {
  const char* separator = "";
  const auto print = [&](const Problem& found) {
    const boost::json::object problem{{"where", found.where}, {"message", found.message}};
    fmt::print("{}{}", std::exchange(separator, ","), boost::json::serialize(problem));
  };
  fmt::print(R"({{"problems":[)");
  const auto totals = audit_folder(folder, print);
  if (!totals) print({"database", totals.error().message});
  const Totals seen = totals ? *totals : Totals{.problems = 1};
  fmt::print("],\"ok\":{},\"matches\":{},\"rating_steps\":{},\"transfers\":{}}}\n",
             seen.problems == 0, seen.matches, seen.rating_steps, seen.transfers);
  return totals;
}

void audit(const AuditOptions& options) {
  const auto totals = options.json ? audit_as_json(options.folder) : audit_as_text(options.folder);
  std::fflush(stdout);
  if (!totals) fail(Status::faulty_input, totals.error().message);
  if (totals->problems == 0) return;
  fail(Status::faulty_input, store::database_path(options.folder) + " has " +
                                 counted(totals->problems, "problem", "problems"));
}

}  // namespace

void add_audit(CLI::App& app) {
  const auto options = std::make_shared<AuditOptions>();
  auto* command = app.add_subcommand(
      "audit", "Replay all matches, ratings and coins, and name whatever disagrees");
  command->add_option("--data", options->folder, "The server's data folder; it may be running")
      ->type_name("DIR")
      ->capture_default_str();
  command->add_flag("--json", options->json, "Print {ok, problems} as JSON");
  command->callback([options] { audit(*options); });
}

}  // namespace crownhead::cli
