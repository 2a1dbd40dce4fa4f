// `crownhead library`: imports games into a site's library, lists the imports and takes one back,
// with or without a running server.

#include <filesystem>
#include <memory>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/chrono.h>

#include "programs/cli/counted.hpp"
#include "programs/cli/database_options.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/record_file.hpp"
#include "server/library/importer.hpp"
#include "server/store/database.hpp"
#include "site/community/remark.hpp"

namespace crownhead::cli {
namespace {

struct LibraryOptions {
  RecordOptions file;
  store::Address address{.folder = std::string(default_data_folder)};
  library::ImportId import = 0;
};

// With no server it takes the folder as one would, since only that writer may empty SQLite's log.
class LibraryAccess {
 public:
  enum class IfMissing { fail, create };

  LibraryAccess(const store::Address& address, IfMissing if_missing)
      : db_(open(address, if_missing)),
        database_(db_, lock_ ? library::Database::Company::alone
                             : library::Database::Company::beside_server) {}

  const library::Database& database() const { return database_; }

 private:
  store::Connection open(const store::Address& address, IfMissing if_missing) {
    const bool is_new = address.url.empty() && if_missing == IfMissing::create &&
                        !std::filesystem::exists(store::database_path(address.folder));
    if (!is_new) or_fail(store::open_beside_server(address, store::Access::read));
    if (address.url.empty()) {
      auto lock = store::FolderLock::take(address.folder);
      if (lock || is_new) lock_.emplace(or_fail(std::move(lock)));
    }
    if (!lock_) return or_fail(store::open_beside_server(address, store::Access::write));
    if (is_new) fmt::print(stderr, "{} has no site yet, so one is made there.\n", address.folder);
    return or_fail(store::open_to_serve(address.folder));
  }

  std::optional<store::FolderLock> lock_;
  store::Connection db_;
  library::Database database_;
};

store::Warrant operators_warrant(std::string why) {
  return {.why = std::move(why),
          .at = std::chrono::floor<Millis>(std::chrono::system_clock::now())};
}

std::string import_name(const RecordFile& file) {
  const auto name = community::tidy_remark(std::filesystem::path(file.name()).filename().string(),
                                           community::longest_reason);
  return name ? *name : "a file";
}

void report_import(const library::ImportCounts& counts, std::optional<library::ImportId> id,
                   bool as_json) {
  if (as_json) {
    const boost::json::object report{{"games", counts.games},
                                     {"added", counts.added},
                                     {"duplicates", counts.duplicates()},
                                     {"faulty", counts.faulty},
                                     {"id", id ? boost::json::value(*id) : boost::json::value()}};
    return fmt::print("{}\n", boost::json::serialize(report));
  }
  fmt::print("{}: {} added, {} there already, {} faulty.\n",
             counted(counts.games, "game", "games"), counts.added, counts.duplicates(),
             counts.faulty);
  if (id) fmt::print("This is import {0}. To undo it: crownhead library take-back {0}\n", *id);
}

void import_games(const LibraryOptions& options) {
  RecordFile file(options.file);
  const std::string_view guess = options.file.variant ? "" : file.assume_likeliest_variant();
  const records::Record* record = file.next();
  if (record == nullptr) {
    const auto refusal = file.refusal();
    fail(Status::faulty_input,
         file.name() + ": " + (refusal ? refusal->message : "it has no games"));
  }
  if (!guess.empty()) file.report_assumed(guess);
  const LibraryAccess access(options.address, LibraryAccess::IfMissing::create);
  library::Importer importer(access.database(), file.checker(),
                             operators_warrant(import_name(file)));
  for (; record != nullptr; record = file.next()) {
    const auto fault = or_fail(importer.add(*record, file.text_of_game()));
    if (fault) file.report_fault(record->number, *fault);
  }
  const auto id = or_fail(importer.finish());
  report_import(importer.counts(), id, options.file.json);
  std::fflush(stdout);
  if (const auto refusal = file.refusal()) {
    fail(Status::faulty_input, file.name() + ": " + refusal->message);
  }
  if (const auto faulty = importer.counts().faulty; faulty > 0) {
    fail(Status::faulty_input,
         file.name() + " has " + counted(faulty, "faulty game", "faulty games"));
  }
}

void list_library_imports(const LibraryOptions& options) {
  auto beside = or_fail(store::open_beside_server(options.address, store::Access::read));
  const auto imports =
      or_fail(store::transact(beside, store::Access::read, [](store::Connection& db) {
        return Result(library::load_imports(db));
      }));
  if (imports.empty()) return fmt::print("Nothing has been imported.\n");
  fmt::print("{:>6}  {:10}  {:>9}  {:>9}  {:10}  File\n", "Import", "Date", "Games", "Added",
             "State");
  for (const auto& [id, name, at, state, counts] : imports) {
    fmt::print("{:6}  {:%F}  {:9}  {:9}  {:10}  {}\n", id,
               fmt::gmtime(static_cast<std::time_t>(unix_ms(at) / 1000)), counts.games,
               counts.added, library::import_state_names.at(static_cast<std::size_t>(state)),
               name);
  }
}

void take_library_import_back(const LibraryOptions& options) {
  const LibraryAccess access(options.address, LibraryAccess::IfMissing::fail);
  const auto removed =
      or_fail(take_back(access.database(), options.import, operators_warrant({})));
  fmt::print("Removed {}.\n", counted(removed, "game", "games"));
}

}  // namespace

void add_library(CLI::App& app) {
  CLI::App& group = *app.add_subcommand("library", "Keep a site's library of games");
  group.require_subcommand(1);
  const auto options = std::make_shared<LibraryOptions>();
  const auto add = [&](const char* name, const char* help, void (*run)(const LibraryOptions&)) {
    CLI::App* const command = group.add_subcommand(name, help);
    add_database_options(*command, options->address.folder, options->address.url,
                         "The site's data folder");
    return command->callback([options, run] { run(*options); });
  };
  options->file.add_to(*add("import", "Add the games of a PDN or PGN file", import_games));
  add("imports", "List the imports", list_library_imports);
  add("take-back", "Remove the games of an import", take_library_import_back)
      ->add_option("IMPORT", options->import, "Its number")
      ->required();
}

}  // namespace crownhead::cli
