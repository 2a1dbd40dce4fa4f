#include "store/audit/checks.hpp"
#include "store/schema.hpp"

namespace crownhead::store::audit {
namespace {

void check_guards(const Books& books) {
  Connection fresh(":memory:", Access::write);
  for (const std::string_view step : migrations()) fresh.run_script(std::string(step));
  Rows guards = fresh.query(
      "SELECT type || ' ' || name, sql FROM sqlite_schema"
      " WHERE type IN ('trigger', 'index') AND sql IS NOT NULL");
  while (guards.next()) {
    const Place place = books.at(guards.get<std::string>());
    if (!books.db.exists("SELECT 1 FROM sqlite_schema WHERE sql = $1",
                         {guards.get<std::string_view>()})) {
      place.report("It is missing or altered.");
    }
  }
}

}  // namespace

void check_file(const Books& books) {
  books.report_rows(
      "SELECT 'database', 'The file is damaged: ' || replace(integrity_check, char(10), ' ') || "
      "'.'"
      " FROM pragma_integrity_check WHERE integrity_check <> 'ok'");
  books.report_rows(
      "SELECT 'table ' || \"table\", format('%d of its rows refer to missing %s.', count(*), "
      "parent)"
      " FROM pragma_foreign_key_check GROUP BY \"table\", parent");
  check_guards(books);
}

}  // namespace crownhead::store::audit
