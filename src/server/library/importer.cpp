#include "server/library/importer.hpp"

#include <algorithm>

#include "server/library/entry.hpp"
#include "server/library/index.hpp"

namespace crownhead::library {
namespace {

// Each batch reads every fingerprint of the library once. An index of them would spare that, but
// would make each write touch pages all over the file, which is what slows moves down.
constexpr std::size_t batch_games = most_segment_games;
constexpr std::size_t batch_bytes = 32 << 20;

constexpr std::size_t bytes_in_a_write = 128 << 10;

std::span<Entry> first_part(std::span<Entry> entries) {
  std::size_t count = 0;
  for (std::size_t bytes = 0;
       count < entries.size() && count < longest_run && bytes < bytes_in_a_write; ++count) {
    bytes += entries[count].record.size();
  }
  return entries.first(count);
}

void add_runs(Connection& db, ImportId import, std::vector<GameId> ids) {
  std::ranges::sort(ids);
  for (std::size_t first = 0, last = 0; first < ids.size(); first = ++last) {
    while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1) ++last;
    db.send(
        "INSERT INTO import_runs (import, first_id, last_id) VALUES ($1, $2, $3)"
        " ON CONFLICT DO NOTHING",
        {import, ids[first], ids[last]});
  }
}

}  // namespace

Result<std::optional<records::Problem>> Importer::add(const records::Record& record,
                                                      std::string_view text) {
  const records::Replay& replay = checker_.check(record);
  ++counts_.games;
  if (replay.fault) {
    ++counts_.faulty;
    return replay.fault;
  }
  Entry entry = entry_of(record, replay, checker_.trail(), text);
  if (known_.try_emplace(entry.fingerprint).second) {
    batch_bytes_ += entry.record.size();
    batch_.push_back(std::move(entry));
  }
  if (batch_.size() < batch_games && batch_bytes_ < batch_bytes) return replay.fault;
  auto written = write_batch();
  if (written) written = update_index(database_, Shelf::library, most_segment_games - 1);
  return written ? Result(replay.fault) : written.error();
}

Result<std::optional<ImportId>> Importer::finish() {
  if (auto written = write_batch(); !written) return written.error();
  if (auto indexed = update_index(database_, Shelf::library); !indexed) return indexed.error();
  if (!id_) return id_;
  const auto added = database_.read([&](Connection& db) { return Result(added_in_all(db)); });
  if (!added) return added.error();
  const auto is_forgotten = *added > 0 ? Result(false) : forget_import(database_, *id_);
  if (!is_forgotten) return is_forgotten.error();
  if (*is_forgotten) return std::optional<ImportId>();
  return database_.write([&](Connection& db) {
    save_counts(db, 0);
    db.send("UPDATE imports SET state = $2 WHERE id = $1 AND state = $3",
            {*id_, ImportState::done, ImportState::unfinished});
    return Result(id_);
  });
}

Result<> Importer::write_batch() {
  if (batch_.empty()) return Done{};
  auto looked = database_.read([&](Connection& db) -> Result<> {
    const ShelfState shelf = load_shelf(db, Shelf::library);
    seen_ = {shelf.last_id, id_ ? seen_.removals : shelf.removals};
    find_known(db.scan("SELECT fingerprint, id FROM library_games"));
    return Done{};
  });
  if (!looked) return looked;
  for (std::span rest(batch_); !rest.empty();) {
    const std::span part = first_part(rest);
    const auto added = database_.write([&](Connection& db) { return write_part(db, part); });
    if (!added) return added.error();
    counts_.added += *added;
    seen_.last_id += *added;
    rest = rest.subspan(part.size());
  }
  batch_.clear();
  batch_bytes_ = 0;
  known_.clear();
  return Done{};
}

void Importer::find_known(store::Rows fingerprints) {
  while (fingerprints.next()) {
    const auto own = known_.find(fingerprints.get<std::int64_t>());
    if (own != known_.end()) fingerprints.read(own->second);
  }
}

// Gives how many it added.
Result<std::int64_t> Importer::write_part(Connection& db, std::span<Entry> part) {
  ShelfState shelf = load_shelf(db, Shelf::library);
  const auto state = id_ ? state_of(db, *id_) : std::nullopt;
  if (shelf.removals != seen_.removals || state == ImportState::removing) {
    return Error{"changed_elsewhere",
                 "An import was taken back meanwhile. Import the file again to add the rest.",
                 because("taken_back")};
  }
  if (!state) id_ = open_import(db);
  if (shelf.last_id != seen_.last_id) {
    find_known(
        db.query("SELECT fingerprint, id FROM library_games WHERE id > $1", {seen_.last_id}));
    seen_ = shelf;
  }
  std::vector<const Entry*> added;
  std::vector<GameId> ids;
  for (Entry& entry : part) {
    const GameId known = known_.at(entry.fingerprint);
    entry.heading.id = entry.opening.id = known == 0 ? ++shelf.last_id : known;
    ids.push_back(entry.heading.id);
    if (known == 0) added.push_back(&entry);
  }
  if (!added.empty() && added_in_all(db) == 0) store::log_action(db, {warrant_, "import"});
  add_entries(db, added);
  add_runs(db, *id_, std::move(ids));
  save_shelf(db, Shelf::library, shelf);
  save_counts(db, std::ssize(added));
  return std::ssize(added);
}

ImportId Importer::open_import(Connection& db) const {
  const auto unfinished =
      db.value<ImportId>("SELECT max(id) FROM imports WHERE name = $1 AND state = $2",
                         {warrant_.why, ImportState::unfinished});
  if (unfinished) return *unfinished;
  return db.insert("INSERT INTO imports (name, at) VALUES ($1, $2)", {warrant_.why, warrant_.at});
}

// With what the runs that it carries on have added.
std::int64_t Importer::added_in_all(Connection& db) const {
  return db.value<std::int64_t>("SELECT added FROM imports WHERE id = $1", {*id_}).value_or(0);
}

void Importer::save_counts(Connection& db, std::int64_t more_added) const {
  db.send("UPDATE imports SET games = $2, added = added + $3, faulty = $4 WHERE id = $1",
          {*id_, counts_.games, more_added, counts_.faulty});
}

}  // namespace crownhead::library
