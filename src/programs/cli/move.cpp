// `crownhead move`: copies a site from its data folder into an empty PostgreSQL database.

#include <memory>

#include <fmt/core.h>

#include "games/catalogue/catalogue.hpp"
#include "programs/cli/audit.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/database_options.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/subcommands.hpp"
#include "server/store/database.hpp"
#include "server/store/postgres/moving.hpp"
#include "server/store/postgres/opening.hpp"

namespace crownhead::cli {
namespace {

using store::Connection;
using store::audit::Totals;

// One of an older version will do, since it is brought up to date.
void check_that_site_exists(const std::string& folder) {
  const auto beside = store::open_beside_server(folder, store::Access::read);
  if (beside || beside.error().code == "older_version") return;
  fail(Status::faulty_input, beside.error().message);
}

Totals audit_aloud(Connection& db, const std::string& name) {
  const Totals totals = store::audit::run(db, catalogue::games(), print_problem);
  fmt::print("{}: {}\n", name, summary_of(totals));
  std::fflush(stdout);
  if (totals.problems > 0)
    fail(Status::faulty_input, name + " fails its audit. Nothing was moved.");
  return totals;
}

void move_site(const store::Address& address) {
  check_that_site_exists(address.folder);
  const store::FolderLock lock = or_fail(store::FolderLock::take(address.folder));
  Connection to = or_fail(store::postgres::open_to_fill(address.url));
  Connection from = or_fail(store::open_to_serve(address.folder));
  try {
    // As a writer, so that no operator's command can change what has been copied.
    from.begin(store::Access::write);
    const Totals before = audit_aloud(from, store::database_path(address.folder));
    const std::int64_t rows = store::postgres::copy_site(from, to);
    if (audit_aloud(to, address.name()) != before) {
      fail(Status::faulty_input, "The two audits differ. Nothing was moved.");
    }
    to.commit();
    fmt::print("Moved {}. From now on, serve the site with --database in place of --data.\n",
               counted(rows, "row", "rows"));
  } catch (const store::SqlFault& fault) {
    const bool in_doubt = fault.cause() == store::SqlFault::Cause::in_doubt;
    fail(Status::faulty_input,
         fmt::format("The move failed: {}. {}", fault.what(),
                     in_doubt ? "If a second try finds a site there, it did go through."
                              : "Nothing was moved."));
  }
}

}  // namespace

void add_move(CLI::App& app) {
  const auto address = std::make_shared<store::Address>();
  address->folder = default_data_folder;
  auto* command = app.add_subcommand("move", "Move a site from SQLite to PostgreSQL");
  add_folder_option(*command, address->folder, "The site's data folder, with its server stopped");
  add_url_option(*command, address->url, "An empty PostgreSQL database")->required();
  command->callback([address] { move_site(*address); });
}

}  // namespace crownhead::cli
