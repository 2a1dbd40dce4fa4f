#include <fstream>
#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "server/store/database.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::store {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Opening : public testing::Test, public Site {
 protected:
  Opening() : Site(Dialect::sqlite) { store.reset(); }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> contents;
    for (const auto& file : fs::directory_iterator(folder.path)) {
      std::ostringstream bytes;
      bytes << std::ifstream(file.path()).rdbuf();
      contents[file.path().filename()] = bytes.str();
    }
    return contents;
  }

  void overwrite(std::streamoff from, std::size_t bytes) const {
    std::fstream(path).seekp(from) << std::string(bytes, 'x');
  }

  void expect_refused_untouched(std::string_view code, const std::string& words) {
    const auto before = files();
    const auto opened = SqlStore::open(options());
    ASSERT_EQ(code_of(opened), code);
    EXPECT_THAT(opened.error().message, HasSubstr(words));
    EXPECT_THAT(opened.error().message, HasSubstr(folder.path));
    EXPECT_TRUE(files() == before);
  }

  const std::string path = database_path(folder.path);
};

TEST_F(Opening, AMissingFolderIsMadeForItsOwnerAlone) {
  auto nested = options();
  nested.folder += "/site/data";
  EXPECT_EQ(code_of(SqlStore::open(nested)), "ok");
  EXPECT_TRUE(fs::exists(nested.folder + "/crownhead.db"));
  EXPECT_EQ(fs::status(nested.folder).permissions(), fs::perms::owner_all);
}

TEST_F(Opening, EveryCommitIsSyncedToAWriteAheadLog) {
  restart();
  change([](Connection& db) {
    constexpr int full = 2;
    EXPECT_EQ(db.value<std::string>("PRAGMA journal_mode"), "wal");
    EXPECT_EQ(db.value<int>("PRAGMA synchronous"), full);
  });
}

TEST_F(Opening, ACleanStopLeavesOneFile) {
  restart();
  balance(ledger::purse_of(account("Ada")));
  store.reset();
  EXPECT_THAT(files(), testing::ElementsAre(testing::Key("crownhead.db")));
}

TEST_F(Opening, AFolderThatCannotBeMadeIsNamed) {
  auto blocked = options();
  blocked.folder = path + "/data";
  const auto opened = SqlStore::open(blocked);
  ASSERT_EQ(code_of(opened), "unwritable");
  EXPECT_THAT(opened.error().message, HasSubstr(blocked.folder + ": Not a directory"));
}

TEST_F(Opening, ASecondServerIsRefusedButAToolIsNot) {
  restart();
  expect_refused_untouched("in_use", "Another server");
  EXPECT_EQ(code_of(open_beside_server(folder.path, Access::read)), "ok");
}

TEST_F(Opening, ANewerDatabaseIsRefused) {
  Connection(path, Access::write).run_script("PRAGMA user_version = 1000");
  expect_refused_untouched("newer_version", "version 1000");
  EXPECT_EQ(code_of(open_beside_server(folder.path, Access::write)), "newer_version");
}

TEST_F(Opening, ANewerDatabaseThatCrashedKeepsItsLog) {
  const TemporaryFolder crashed;
  {
    Connection newer(path, Access::write);
    newer.run_script("PRAGMA user_version = 1000");
    for (const char* file : {"/crownhead.db", "/crownhead.db-wal"}) {
      fs::copy(folder.path + file, crashed.path + file);
    }
  }
  const auto log_size = fs::file_size(crashed.path + "/crownhead.db-wal");
  EXPECT_EQ(code_of(open_to_serve(crashed.path)), "newer_version");
  EXPECT_EQ(fs::file_size(crashed.path + "/crownhead.db-wal"), log_size);
}

TEST_F(Opening, ACrashAtAnyPointOfTheLogsFirstWriteIsRecoveredFrom) {
  Connection running(path, Access::write);
  running.run_script("CREATE TABLE unfinished (id INTEGER)");
  for (const std::uintmax_t written : {0, 16, 32, 33, 56, 4096}) {
    const TemporaryFolder crashed;
    fs::copy(folder.path, crashed.path);
    fs::resize_file(crashed.path + "/crownhead.db-wal", written);
    EXPECT_TRUE(open_to_serve(crashed.path)) << written;
  }
}

TEST_F(Opening, AGarbledHeaderIsRefused) {
  overwrite(0, 100);
  expect_refused_untouched("damaged", "not a database");
}

TEST_F(Opening, AGarbledPageIsRefused) {
  overwrite(3L * 4096, 4096);
  expect_refused_untouched("damaged", "is damaged");
}

TEST_F(Opening, AFileThatWasCutShortIsRefused) {
  fs::resize_file(path, fs::file_size(path) / 2);
  expect_refused_untouched("damaged", "is damaged");
}

TEST_F(Opening, ALogWithoutItsDatabaseIsNotThrownAway) {
  fs::rename(path, path + "-wal");
  expect_refused_untouched("damaged", "-wal");
}

TEST_F(Opening, AnotherProgramsDatabaseIsRefused) {
  fs::remove(path);
  Connection(path, Access::write).run_script("CREATE TABLE recipes (name)");
  expect_refused_untouched("damaged", "not one of Crownhead's");
}

TEST_F(Opening, AToolCreatesNoDatabase) {
  fs::remove(path);
  EXPECT_EQ(code_of(open_beside_server(folder.path, Access::write)), "no_database");
  EXPECT_TRUE(files().empty());
}

TEST_F(Opening, AnOlderDatabaseTakesEachMissingStepOnceAndWhole) {
  std::vector steps(migrations().begin(), migrations().end());
  steps.emplace_back("CREATE TABLE trophies (name TEXT); INSERT INTO no_such_table VALUES (1)");
  EXPECT_FALSE(open_to_serve(folder.path, steps));

  steps.back() = "CREATE TABLE trophies (name TEXT); INSERT INTO trophies VALUES ('Glasgow')";
  for (int start = 0; start < 2; ++start) {
    Connection db = must(open_to_serve(folder.path, steps));
    EXPECT_EQ(db.value<int>("SELECT count(*) FROM trophies"), 1);
    EXPECT_EQ(db.value<int>("SELECT count(*) FROM rating_policies"), 1);
  }
}

}  // namespace
}  // namespace crownhead::store
