#include "server/store/audit/audit.hpp"

#include "server/store/audit/checks.hpp"

namespace crownhead::store::audit {

Totals run(Connection& db, game::Catalogue games, const Reporter& report) {
  Totals totals;
  const auto count_and_report = [&](const Problem& problem) {
    ++totals.problems;
    report(problem);
  };
  const Context context{db, games, count_and_report, totals};
  context.at("database").attempt([&] { check_file(context); });
  context.at("matches").attempt([&] { check_matches(context); });
  context.at("tournaments").attempt([&] { check_tournaments(context); });
  context.at("rating steps").attempt([&] { check_rating_steps(context); });
  context.at("ratings").attempt([&] { check_current_ratings(context); });
  context.at("ledger").attempt([&] { check_ledger(context); });
  return totals;
}

}  // namespace crownhead::store::audit
