// `crownhead audit`: replays the matches, ratings and ledger of a site.

#include "programs/cli/audit.hpp"

#include <csignal>
#include <memory>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "games/catalogue/catalogue.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/database_options.hpp"
#include "programs/cli/subcommands.hpp"
#include "server/store/backup/snapshot.hpp"
#include "server/store/database.hpp"
#include "server/store/transaction.hpp"

namespace crownhead::cli {
namespace {

using store::audit::Problem;
using store::audit::Totals;

struct AuditOptions {
  store::Address address{.folder = std::string(default_data_folder)};
  bool json = false;
};

Result<store::Connection> open_to_audit(const store::Address& address) {
  auto site = store::open_beside_server(address, store::Access::read);
  if (!site || !address.url.empty()) return site;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file at its size limit is a failed write
  auto copy = store::open_snapshot(address.folder);
  if (copy) return copy;
  fmt::print(stderr,
             "crownhead: No copy can be made in {} ({}), so the database itself is read. A "
             "running server's write-ahead log will grow until the audit ends.\n",
             address.folder, copy.error().message);
  return site;
}

Result<Totals> audit_site(const store::Address& address, const store::audit::Reporter& report) {
  auto beside = open_to_audit(address);
  if (!beside) return beside.error();
  return store::transact(*beside, store::Access::read, [&](store::Connection& db) {
    return Result<Totals>(store::audit::run(db, catalogue::games(), report));
  });
}

Result<Totals> audit_as_text(const store::Address& address) {
  const auto totals = audit_site(address, print_problem);
  if (totals) fmt::print("{}\n", summary_of(*totals));
  return totals;
}

// Problems are printed as they are found, so that any number of them takes no more memory.
Result<Totals> audit_as_json(const store::Address& address) {
  const char* separator = "";
  const auto print = [&](const Problem& found) {
    const boost::json::object problem{{"where", found.where}, {"message", found.message}};
    fmt::print("{}{}", std::exchange(separator, ","), boost::json::serialize(problem));
  };
  fmt::print(R"({{"problems":[)");
  const auto totals = audit_site(address, print);
  if (!totals) print({"database", totals.error().message});
  const Totals seen = totals ? *totals : Totals{.problems = 1};
  fmt::print("],\"ok\":{},\"matches\":{},\"rating_steps\":{},\"transfers\":{}}}\n",
             seen.problems == 0, seen.matches, seen.rating_steps, seen.transfers);
  return totals;
}

void audit(const AuditOptions& options) {
  const auto totals =
      options.json ? audit_as_json(options.address) : audit_as_text(options.address);
  std::fflush(stdout);
  if (!totals) fail(Status::faulty_input, totals.error().message);
  if (totals->problems == 0) return;
  fail(Status::faulty_input,
       options.address.name() + " has " + counted(totals->problems, "problem", "problems"));
}

}  // namespace

void print_problem(const Problem& problem) {
  fmt::print("{}: {}\n", problem.where, problem.message);
}

std::string summary_of(const Totals& totals) {
  return fmt::format("{}, {}, {}: {}", counted(totals.matches, "match", "matches"),
                     counted(totals.rating_steps, "rating step", "rating steps"),
                     counted(totals.transfers, "transfer", "transfers"),
                     counted(totals.problems, "problem", "problems"));
}

void add_audit(CLI::App& app) {
  const auto options = std::make_shared<AuditOptions>();
  auto* command = app.add_subcommand(
      "audit", "Replay all matches, ratings and coins, and name whatever disagrees");
  add_database_options(*command, options->address.folder, options->address.url,
                       "The server's data folder; it may be running");
  command->add_flag("--json", options->json, "Print {ok, problems} as JSON");
  command->callback([options] { audit(*options); });
}

}  // namespace crownhead::cli
