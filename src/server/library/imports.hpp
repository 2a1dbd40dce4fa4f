// The list of imports, and taking one back.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "server/library/database.hpp"
#include "server/library/openings.hpp"
#include "server/store/people/moderation.hpp"

namespace crownhead::library {

using ImportId = std::int64_t;

enum class ImportState { unfinished, done, removing };

inline constexpr auto import_state_names =
    std::to_array<std::string_view>({"unfinished", "done", "removing"});

struct ImportCounts {
  std::int64_t games = 0;  // in the file
  std::int64_t added = 0;
  std::int64_t faulty = 0;

  std::int64_t duplicates() const { return games - added - faulty; }
};

struct Import {
  ImportId id = 0;
  std::string name;
  Instant at;
  ImportState state = ImportState::unfinished;
  ImportCounts counts;
};

// Of an import's runs. It bounds a write, and how far back a run that holds an id can start.
inline constexpr GameId longest_run = 100;

// Newest first.
std::vector<Import> load_imports(Connection& db);

std::optional<ImportState> state_of(Connection& db, ImportId id);

// Removes the import's games, but for those that another import has too, and then the import.
// Gives how many went. If it is stopped half-way, it can be run again. Fails with
// "unknown_import".
Result<std::int64_t> take_back(const Database& database, ImportId id, store::Warrant warrant);

// For an import that has added nothing. Gives whether it went: it stays if another was taken back
// meanwhile, so that it alone has some game.
Result<bool> forget_import(const Database& database, ImportId id);

}  // namespace crownhead::library
