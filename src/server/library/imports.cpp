#include "server/library/imports.hpp"

#include "server/library/games.hpp"
#include "server/library/index.hpp"

namespace crownhead::library {
namespace {

std::vector<Run> read_runs(store::Rows rows) {
  std::vector<Run> runs;
  while (rows.next()) {
    Run& run = runs.emplace_back();
    rows.read(run.first, run.last);
  }
  return runs;
}

// The parts of one of its runs that no other import holds.
std::vector<Run> unheld_parts(Connection& db, ImportId id, Run run) {
  std::vector<Run> parts;
  GameId next = run.first;
  for (const Run held :
       read_runs(db.query("SELECT first_id, last_id FROM import_runs"
                          " WHERE first_id BETWEEN $1 AND $2 AND import <> $3 ORDER BY first_id",
                          {run.first - longest_run, run.last, id}))) {
    if (held.first > next) parts.push_back({next, held.first - 1});
    next = std::max(next, held.last + 1);
  }
  if (next <= run.last) parts.push_back({next, run.last});
  return parts;
}

// None once it has no more, and then the import is gone too.
std::vector<Run> next_runs(Connection& db, ImportId id) {
  auto runs = read_runs(db.query(
      "SELECT first_id, last_id FROM import_runs WHERE import = $1 ORDER BY first_id LIMIT $2",
      {id, longest_run}));
  if (runs.empty()) db.send("DELETE FROM imports WHERE id = $1", {id});
  return runs;
}

void let_go(Connection& db, ImportId id, Run run) {
  db.send("DELETE FROM import_runs WHERE import = $1 AND first_id = $2 AND last_id = $3",
          {id, run.first, run.last});
}

// Gives how many games went, or nothing once the import has.
std::optional<std::int64_t> take_some_back(Connection& db, ImportId id) {
  const auto runs = next_runs(db, id);
  if (runs.empty()) return std::nullopt;
  std::int64_t removed = 0;
  for (const Run run : runs) {
    let_go(db, id, run);
    for (const Run part : unheld_parts(db, id, run)) {
      removed += remove_games(db, part);
      drop_segments(db, Shelf::library, part);
    }
    if (removed >= longest_run) break;
  }
  ShelfState shelf = load_shelf(db, Shelf::library);
  shelf.removals += removed;
  save_shelf(db, Shelf::library, shelf);
  return removed;
}

}  // namespace

std::vector<Import> load_imports(Connection& db) {
  store::Rows rows =
      db.query("SELECT id, name, at, state, games, added, faulty FROM imports ORDER BY id DESC");
  std::vector<Import> imports;
  while (rows.next()) {
    auto& [id, name, at, state, counts] = imports.emplace_back();
    rows.read(id, name, at, state, counts.games, counts.added, counts.faulty);
  }
  return imports;
}

std::optional<ImportState> state_of(Connection& db, ImportId id) {
  return db.value<ImportState>("SELECT state FROM imports WHERE id = $1", {id});
}

Result<std::int64_t> take_back(const Database& database, ImportId id, store::Warrant warrant) {
  const auto begun = database.write([&](Connection& db) -> Result<> {
    const auto name = db.value<std::string>("SELECT name FROM imports WHERE id = $1", {id});
    if (!name) return Error{"unknown_import", "There is no such import."};
    if (state_of(db, id) != ImportState::removing) {
      warrant.why = *name;
      store::log_action(db, {warrant, "take_back"});
    }
    db.send("UPDATE imports SET state = $2 WHERE id = $1", {id, ImportState::removing});
    return Done{};
  });
  if (!begun) return begun.error();
  for (std::int64_t removed = 0;;) {
    const auto some =
        database.write([&](Connection& db) { return Result(take_some_back(db, id)); });
    if (!some) return some.error();
    if (*some) {
      removed += **some;
      continue;
    }
    const auto indexed = update_index(database, Shelf::library);
    return indexed ? Result(removed) : indexed.error();
  }
}

Result<bool> forget_import(const Database& database, ImportId id) {
  for (;;) {
    const auto is_gone = database.write([&](Connection& db) -> Result<std::optional<bool>> {
      const auto runs = next_runs(db, id);
      for (const Run run : runs) {
        if (!unheld_parts(db, id, run).empty()) return std::optional(false);
        let_go(db, id, run);
      }
      return runs.empty() ? std::optional(true) : std::nullopt;
    });
    if (!is_gone) return is_gone.error();
    if (*is_gone) return **is_gone;
  }
}

}  // namespace crownhead::library
