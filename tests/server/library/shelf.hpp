// A site's library, with the steps that tests take on it.
#pragma once

#include <gmock/gmock.h>

#include "games/catalogue/formats.hpp"
#include "games/records/reader.hpp"
#include "server/library/explorer.hpp"
#include "server/library/importer.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::library {

using store::must;

// A file on its way in.
class Importing {
 public:
  Importing(const Database& database, std::string_view game, std::string text)
      : text_(std::move(text)),
        format_(*format_of(catalogue::formats(), game)),
        checker_(format_.checker(game)),
        importer_(database, *checker_, {.why = "a file"}) {}

  void read_all() {
    records::Reader reader(format_.grammar, text_);
    while (const records::Record* record = reader.next()) {
      if (must(importer_.add(*record, reader.text_of_game()))) faulty.push_back(record->number);
    }
  }

  Importer* operator->() { return &importer_; }

  std::vector<std::size_t> faulty;

 private:
  std::string text_;
  const records::Format& format_;
  std::unique_ptr<records::Checker> checker_;
  Importer importer_;
};

struct Imported {
  std::optional<ImportId> id;
  ImportCounts counts;
  std::vector<std::size_t> faulty;
};

// By move: the games, and those that the first player won, drew and lost.
using Counts = std::map<std::string, std::array<std::int64_t, 4>>;

class Library : public testing::Test, public store::Site {
 protected:
  Imported import(std::string_view of, std::string text) {
    Importing file(database, of, std::move(text));
    file.read_all();
    const auto id = must(file->finish());
    return {id, file->counts(), file.faulty};
  }

  Exploration exploration(std::string_view of, std::string_view fen, const Source& source = {}) {
    const auto junction = must(format_of(catalogue::formats(), of)->junction_at(of, fen));
    return read([&](Connection& db) { return explore(db, junction, source); });
  }

  Counts counts_at(std::string_view of, std::string_view fen = {}) {
    Counts counts;
    for (const auto& [move, tally] : exploration(of, fen).moves) {
      counts[move] = {tally.games(), tally.by_score[0], tally.by_score[1], tally.by_score[2]};
    }
    return counts;
  }

  std::int64_t number(store::Sql sql) {
    return read([&](Connection& db) { return db.value<std::int64_t>(sql).value_or(0); });
  }

  Database database{*store};
};

}  // namespace crownhead::library
