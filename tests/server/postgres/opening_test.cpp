#include <gmock/gmock.h>

#include "server/store/account_names.hpp"
#include "server/store/postgres/driver.hpp"
#include "server/store/postgres/url.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::store {
namespace {

using testing::HasSubstr;
using testing::Not;

class Opening : public testing::Test {
 protected:
  Result<Connection> serve(Tenancy tenancy = Tenancy::alone) const {
    return postgres::open_to_serve({database.url, tenancy, 60s}, steps);
  }

  int count(Sql sql) const { return *postgres::connect({database.url}).value<int>(sql); }

  void expect_refused_untouched(std::string_view code, const std::string& words) const {
    constexpr Sql relations = "SELECT count(*) FROM pg_class";
    const int before = count(relations);
    const auto opened = serve();
    ASSERT_EQ(code_of(opened), code);
    EXPECT_THAT(opened.error().message, HasSubstr(words));
    EXPECT_EQ(count(relations), before);
  }

  EmptyDatabase database;
  std::vector<std::string_view> steps{postgres::migrations().begin(),
                                      postgres::migrations().end()};
};

TEST_F(Opening, ALoneServerKeepsOutOthersButNotTools) {
  {
    const Connection first = must(serve());
    expect_refused_untouched("in_use", "Another server");
    EXPECT_EQ(code_of(postgres::open_beside_server(database.url, Access::write)), "ok");
  }
  const Connection node = must(serve(Tenancy::shared));
  EXPECT_EQ(code_of(serve(Tenancy::shared)), "ok");
  EXPECT_EQ(code_of(serve()), "in_use");
}

TEST_F(Opening, NodesThatStartTogetherTakeEachStepOnce) {
  std::vector<std::future<Result<std::unique_ptr<SqlStore>>>> nodes;
  const SqlStore::Options options{
      .database = database.url, .tenancy = Tenancy::shared, .patience = 60s};
  while (nodes.size() < 4)
    nodes.push_back(std::async(std::launch::async, SqlStore::open, options));
  for (auto& node : nodes) EXPECT_EQ(code_of(node.get()), "ok");
  EXPECT_EQ(count("SELECT count(*) FROM crownhead"), 1);
  EXPECT_EQ(count("SELECT count(*) FROM rating_policies"), 1);
}

TEST_F(Opening, NoNodeUpgradesTheDatabaseUnderAnOlderOne) {
  {
    const Connection older = must(serve(Tenancy::shared));
    steps.emplace_back("CREATE TABLE trophies (name text)");
    const auto newer = serve(Tenancy::shared);
    ASSERT_EQ(code_of(newer), "in_use");
    EXPECT_THAT(newer.error().message, testing::HasSubstr("Stop every node"));
    EXPECT_EQ(count("SELECT version FROM crownhead"), steps.size() - 1);
  }
  EXPECT_EQ(code_of(serve(Tenancy::shared)), "ok");
}

TEST_F(Opening, AnOlderDatabaseTakesEachMissingStepOnceAndWhole) {
  must(serve());
  steps.emplace_back("CREATE TABLE trophies (name text); INSERT INTO no_such_table VALUES (1)");
  expect_refused_untouched("unwritable", "no_such_table");

  steps.back() = "CREATE TABLE trophies (name text); INSERT INTO trophies VALUES ('Glasgow')";
  must(serve());
  must(serve());
  EXPECT_EQ(count("SELECT count(*) FROM trophies"), 1);
}

TEST_F(Opening, TheThirdVersionKeepsItsOldSessionsAndGuardsItsNames) {
  steps.resize(3);
  must(serve());
  database.run_script(
      "INSERT INTO players (id, status, name, joined_at) VALUES (1, 'account', 'Ada', 0);"
      "INSERT INTO credentials VALUES (1, 'ada', 'a hash', 'another');"
      "INSERT INTO sessions (player, token_hash, created_at) VALUES (1, 'a token', 0)");

  const auto store = must(SqlStore::open({.database = database.url, .patience = 60s}));
  EXPECT_EQ(count("SELECT count(*) FROM sessions"
                  " WHERE abs(used_at / 1000 - extract(epoch FROM now())) < 600"),
            1);
  const auto asked = store->write([](Connection& db) {
    return check_name_is_free(db, must(accounts::parse_name("\u0410da")), std::nullopt);
  });
  EXPECT_EQ(code_of(asked), "name_taken");
}

TEST_F(Opening, ANewerDatabaseIsRefused) {
  must(serve());
  database.run_script("UPDATE crownhead SET version = 1000");
  expect_refused_untouched("newer_version", "version 1000");
  EXPECT_EQ(code_of(postgres::open_beside_server(database.url, Access::read)), "newer_version");
  EXPECT_EQ(count("SELECT version FROM crownhead"), 1000);
}

TEST_F(Opening, AnotherProgramsDatabaseIsRefused) {
  database.run_script("CREATE TABLE recipes (name text)");
  expect_refused_untouched("damaged", "not one of Crownhead's");
}

TEST_F(Opening, ADatabaseThatCannotHoldEveryNameIsRefused) {
  database.run_script(
      "CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE_PROVIDER libc");
  const auto opened = postgres::open_to_serve({database.url + "?dbname=latin"});
  ASSERT_EQ(code_of(opened), "damaged");
  EXPECT_THAT(opened.error().message, HasSubstr("LATIN1"));
  database.run_script("DROP DATABASE latin (FORCE)");
}

TEST_F(Opening, AToolCreatesNothing) {
  EXPECT_EQ(code_of(postgres::open_beside_server(database.url, Access::write)), "no_database");
  EXPECT_EQ(count("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0);
}

TEST_F(Opening, ACommitWaitsForTheDiskWhateverTheSettings) {
  const auto in_force = [&](const std::string& asked) {
    const std::string url = database.url + "?options=-csynchronous_commit%3D" + asked;
    return must(postgres::open_to_serve({url})).value<std::string>("SHOW synchronous_commit");
  };
  EXPECT_EQ(in_force("off"), "on");
  EXPECT_EQ(in_force("remote_apply"), "remote_apply");
}

TEST(Urls, AreShownWithoutTheirSecrets) {
  EXPECT_EQ(must(postgres::public_name("postgres://ada:p%40ss@db.example:5/site?sslpassword=x")),
            "postgresql://ada@db.example:5/site");
  EXPECT_EQ(must(postgres::public_name("postgresql:///site?password=x")), "postgresql:///site");
  for (const char* url : {
           "postgresql://ada:very@secret@db.example/site",
           "postgresql://ada:very/secret@db.example/site",
           "postgresql://ada:secret%zz@db.example/site",
           "postgresql://ada:secret@[::1/site",
           "postgresql://ada:secret",
           "postgresql://db.example/site?password=very&secret",
           "mysql://ada:secret@db.example/site",
           "password=secret",
       }) {
    const auto name = postgres::public_name(url);
    ASSERT_EQ(code_of(name), "bad_url") << url;
    EXPECT_THAT(name.error().message, Not(HasSubstr("secret")));
  }
}

}  // namespace
}  // namespace crownhead::store
