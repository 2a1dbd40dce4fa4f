#include "server/http/published_settings.hpp"

#include <algorithm>
#include <array>

#include "base/overloaded.hpp"
#include "server/http/branding.hpp"
#include "server/store/ratings.hpp"
#include "site/match/holiday.hpp"

namespace crownhead::http {
namespace {

constexpr auto public_sections =
    std::to_array<std::string_view>({"match", "pairing", "rating", "coins", "socket", "chat"});

json::value value_of(const service::Setting& setting) {
  return std::visit(Overloaded{
                        [](auto* plain) { return json::value(*plain); },
                        [](service::Networks*) { return json::value(); },
                        [](service::Hosts*) { return json::value(); },
                        [](std::vector<std::string>*) { return json::value(); },
                        [](service::Choice* choice) { return json::value(choice->chosen); },
                        [](Millis* time) { return json::value(time->count()); },
                        [](ledger::Coins* coins) { return json::value(coins->count); },
                        [](std::vector<match::TimeControl>* clocks) {
                          json::array list;
                          for (const auto clock : *clocks)
                            list.emplace_back(match::to_text(clock));
                          return json::value(std::move(list));
                        },
                        [](std::vector<ledger::Coins>* amounts) {
                          json::array list;
                          for (const auto coins : *amounts) list.emplace_back(coins.count);
                          return json::value(std::move(list));
                        },
                    },
                    setting.value);
}

json::array sides_of(const game::Game& game, std::size_t seats) {
  json::array sides;
  for (const Seat seat : game::first_seats(seats)) sides.emplace_back(game.side_name(seat, seats));
  return sides;
}

json::object slow_rules_view() {
  json::array clocks;
  for (const int days : match::slow_days) clocks.emplace_back(match::to_text({.days = days}));
  return {{"clocks", std::move(clocks)},
          {"most_matches", match::most_slow_matches},
          {"waiting_days", match::days_of_waiting},
          {"holiday_days", match::holiday_days_a_year}};
}

json::object game_view(const game::Game& game) {
  json::array tables;
  for (const std::size_t seats : game.seat_counts()) {
    tables.push_back({{"seats", seats}, {"sides", sides_of(game, seats)}});
  }
  json::array endings;
  for (const game::Ending ending : game.description().endings) endings.emplace_back(ending.name);
  const auto options = game.description().options;
  const std::string_view family = game.description().rating_family;
  return {{"id", game.id()},
          {"name", game.name()},
          {"sides", sides_of(game, 2)},
          {"rated", game.is_rated()},
          {"rating_family", game.is_rated() ? json::value(family) : json::value()},
          {"endings", std::move(endings)},
          {"dealt", game.is_dealt()},
          {"options", json::array(options.begin(), options.end())},
          {"tables", std::move(tables)}};
}

}  // namespace

json::object settings_view(const Context& context) {
  json::object sections;
  json::array& games = sections["games"].emplace_array();
  for (const game::Game* game : context.games) {
    if (context.settings.offer.has_game(game->id())) games.push_back(game_view(*game));
  }
  sections["site"] = site_view(context.settings);
  sections["slow"] = slow_rules_view();

  service::Settings current = context.settings;
  for (const service::Setting& setting : service::list_settings(current)) {
    const std::string_view name = setting.key.substr(0, setting.key.find('.'));
    if (std::ranges::count(public_sections, name) == 0) continue;
    json::value& section = sections[name];
    if (section.is_null()) section.emplace_object();
    section.get_object()[setting.key.substr(name.size() + 1)] = value_of(setting);
  }
  return sections;
}

Result<json::object> season_view(const Context& context) {
  return context.store.read([](store::Connection& db) -> Result<json::object> {
    const auto policies = store::load_policies(db);
    return json::object{{"name", "Season 1"},
                        {"started_at", unix_ms(policies.at(0).since)},
                        {"rules_changed_at", unix_ms(policies.back().since)}};
  });
}

}  // namespace crownhead::http
