#include <csignal>
#include <cstdlib>

#include "games/catalogue/catalogue.hpp"
#include "programs/cli/configuration.hpp"
#include "programs/cli/database_options.hpp"
#include "programs/cli/lifecycle.hpp"
#include "programs/cli/open_files.hpp"
#include "programs/cli/small_file.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/web_files.hpp"
#include "server/bus/nats_bus.hpp"
#include "server/http/api.hpp"
#include "server/logging/log.hpp"
#include "server/net/server.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::cli {
namespace {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data{default_data_folder};
  std::string database;
  std::string bus;
  std::string bus_password_file;
  std::string config;
  std::vector<std::string> assignments;
  std::string web;
};

template <typename Value>
Value or_fail(Result<Value> result) {
  if (result) return *std::move(result);
  const auto& [code, message, params] = result.error();
  const bool usage = code == "bad_assignment" || code == "bad_address";
  fail(usage ? Status::wrong_usage : Status::faulty_input, message);
}

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file at its size limit is a failed write
  raise_open_files();
}

std::string bus_password(const ServeOptions& options) {
  if (options.bus_password_file.empty()) {
    const char* password = std::getenv("CROWNHEAD_BUS_PASSWORD");
    return password == nullptr ? "" : password;
  }
  const std::string text = or_fail(read_small_file(options.bus_password_file));
  std::string first_line = text.substr(0, text.find_first_of("\r\n"));
  if (first_line.empty()) {
    fail(Status::faulty_input, options.bus_password_file + ": its first line has no password.");
  }
  return first_line;
}

void serve(const ServeOptions& options) {
  const service::Settings settings = or_fail(read_settings(options.config, options.assignments));
  http::Logo logo = or_fail(http::read_logo(settings.site.logo));
  logging::start(settings.operation.log_level.chosen, settings.operation.log_format.chosen);
  prepare_process();
  net::Loop loop;
  const auto server = or_fail(net::Server::listen(loop, options.listen));

  const auto post = [&](std::function<void()> work) { loop.post(std::move(work)); };
  const auto bus = options.bus.empty()
                       ? nullptr
                       : or_fail(bus::NatsBus::connect(options.bus, bus_password(options), post));

  std::optional<service::Service> service;
  const auto store = or_fail(store::SqlStore::open({
      .folder = options.data,
      .database = options.database,
      .policy = settings.rating,
      .grants = settings.coins,
      .now = loop.now(),
      .post = post,
      .on_player_changed = [&](PlayerId player) { service->refresh(player); },
      .tenancy = bus ? store::Tenancy::shared : store::Tenancy::alone,
  }));
  service.emplace(settings, catalogue::games(), *store, loop, accounts::secure_random,
                  bus ? std::optional(service::ClusterParts{*store, *bus}) : std::nullopt);
  const Files files = options.web.empty() ? files_inside() : files_under(options.web);
  const http::Process process{*server, CROWNHEAD_VERSION,
                              options.database.empty() ? options.data : ""};
  http::Context context{settings, catalogue::games(), *store, loop, *service, files,
                        process,  std::move(logo)};
  http::Api api(context);
  Lifecycle lifecycle(context, *server);

  loop.on_wake([&] { service->wake(); });
  service->start([&](const Result<>& recovered) {
    or_fail(recovered);
    lifecycle.serve(api);
  });
  loop.run();
  logging::info("stopped");
}

}  // namespace

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Run the site");
  command.add_option("--listen", options->listen, "Where to listen; port 0 takes a free one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  add_database_options(command, options->data, options->database,
                       "The database's folder, created if missing");
  command.add_option("--bus", options->bus, "NATS, to be one of several nodes on one database")
      ->type_name("URL")
      ->needs("--database");
  command
      .add_option("--bus-password-file", options->bus_password_file,
                  "Holds the bus's password or token; or set CROWNHEAD_BUS_PASSWORD")
      ->type_name("FILE")
      ->needs("--bus");
  command.add_option("--config", options->config, "Settings")->type_name("FILE.toml");
  command.add_option("--set", options->assignments, "One setting, over those of the file")
      ->type_name("KEY=VALUE");
  command.add_option("--web", options->web, "Serve this build of the client, not the one inside")
      ->type_name("DIR")
      ->check(CLI::ExistingDirectory.description(""));
  command.callback([options] { serve(*options); });
}

}  // namespace crownhead::cli
