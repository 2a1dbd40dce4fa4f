#include <algorithm>
#include <array>

#include "api/routes.hpp"
#include "base/overloaded.hpp"
#include "store/cluster/listings.hpp"
#include "store/cluster/seeks.hpp"

namespace crownhead::api {
namespace {

using service::Service;

constexpr auto public_sections =
    std::to_array<std::string_view>({"match", "pairing", "rating", "coins", "socket"});

json::value value_of(const service::Setting& setting) {
  return std::visit(Overloaded{
                        [](auto* plain) { return json::value(*plain); },
                        [](service::Networks*) { return json::value(); },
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

json::object game_view(const game::Game& game) {
  json::array tables;
  for (const std::size_t seats : game.seat_counts()) {
    tables.push_back({{"seats", seats}, {"sides", sides_of(game, seats)}});
  }
  return {{"id", game.id()},
          {"name", game.name()},
          {"sides", sides_of(game, 2)},
          {"rated", game.is_rated()},
          {"tables", std::move(tables)}};
}

Answer settings(const Call& call) {
  json::object sections;
  json::array& games = sections["games"].emplace_array();
  for (const game::Game* game : call.context.games) games.push_back(game_view(*game));

  service::Settings in_force = call.context.settings;
  for (const service::Setting& setting : service::list_settings(in_force)) {
    const std::string_view name = setting.key.substr(0, setting.key.find('.'));
    if (std::ranges::count(public_sections, name) == 0) continue;
    json::value& section = sections[name];
    if (section.is_null()) section.emplace_object();
    section.get_object()[setting.key.substr(name.size() + 1)] = value_of(setting);
  }
  return json_response(sections);
}

struct Headcount {
  std::size_t online = 0;
  std::size_t playing = 0;
  std::map<lobby::Pool, std::size_t> waiting;
};

Headcount count_here(const Service& service) {
  Headcount count{service.census().players_online,
                  service.node().directory.listed("", 0, 0).total};
  for (const auto& [pool, seeks] : service.lobby().pools()) {
    if (!seeks.empty()) count.waiting[pool] = seeks.size();
  }
  return count;
}

Result<Headcount> count_everywhere(store::Connection& db) {
  return Headcount{store::count_players_online(db),
                   static_cast<std::size_t>(store::load_listed(db, "", {}).total),
                   store::count_seeks(db)};
}

Answer lobby(const Call& call) {
  const auto count = call.in_cluster()
                         ? call.context.store.read(count_everywhere)
                         : call.ask<Headcount>([](const auto& service, const auto& answer) {
                             answer(count_here(service));
                           });
  if (!count) return count.error();
  json::array pools;
  for (const auto& [pool, waiting] : count->waiting) {
    json::object view = protocol::pool_view(pool);
    view["waiting"] = waiting;
    pools.push_back(std::move(view));
  }
  return json_response(
      {{"online", count->online}, {"playing", count->playing}, {"pools", std::move(pools)}});
}

}  // namespace

Routes site_routes() {
  return {
      {"GET", "/api/v1/settings", settings},
      {"GET", "/api/v1/lobby", lobby},
  };
}

}  // namespace crownhead::api
