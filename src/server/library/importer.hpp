// Puts a file's games into the library, a batch at a time, in the same memory however long it is.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/records/checker.hpp"
#include "server/library/games.hpp"
#include "server/library/imports.hpp"

namespace crownhead::library {

class Importer {
 public:
  // The warrant's `why` is the file's name. An unfinished import of that name is carried on.
  Importer(const Database& database, records::Checker& checker, store::Warrant warrant)
      : database_(database), checker_(checker), warrant_(std::move(warrant)) {}

  // Gives the game's fault, if it has one. After a failure, what was written stays as an
  // unfinished import. Fails with "changed_elsewhere" if games are taken back meanwhile.
  Result<std::optional<records::Problem>> add(const records::Record& record,
                                              std::string_view text);

  // Gives its id, or nothing if it added no game, which leaves no trace.
  Result<std::optional<ImportId>> finish();

  const ImportCounts& counts() const { return counts_; }

 private:
  Result<> write_batch();
  void find_known(store::Rows fingerprints);
  Result<std::int64_t> write_part(Connection& db, std::span<Entry> part);
  ImportId open_import(Connection& db) const;
  std::int64_t added_in_all(Connection& db) const;
  void save_counts(Connection& db, std::int64_t more_added) const;

  const Database& database_;
  records::Checker& checker_;
  store::Warrant warrant_;
  std::optional<ImportId> id_;
  ImportCounts counts_;

  std::vector<Entry> batch_;
  std::size_t batch_bytes_ = 0;

  // For each game of the batch, its id if the shelf had it when it was `seen_`, and otherwise 0.
  std::unordered_map<std::int64_t, GameId> known_;
  ShelfState seen_;
};

}  // namespace crownhead::library
