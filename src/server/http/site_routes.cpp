#include <algorithm>

#include "server/http/caller.hpp"
#include "server/http/gzip.hpp"
#include "server/http/people_views.hpp"
#include "server/http/published_settings.hpp"
#include "server/http/routes.hpp"
#include "server/store/people/challenges.hpp"
#include "server/store/shared/listings.hpp"
#include "server/store/shared/seeks.hpp"

namespace crownhead::http {
namespace {

Answer settings(const Call& call) {
  return compressed(call.request, json_response(settings_view(call.context)));
}

struct Headcount {
  std::size_t online = 0;
  std::map<lobby::Pool, std::size_t> waiting;
};

// A lone server stores neither presence nor seeks, since each change would be a synced write.
Result<Headcount> count_players(const Call& call) {
  if (call.in_cluster()) {
    return call.context.store.read([](store::Connection& db) {
      return Result<Headcount>(Headcount{store::count_players_online(db), store::count_seeks(db)});
    });
  }
  return call.ask<Headcount>([](const service::Service& service, const auto& answer) {
    answer(Headcount{service.players_online(), service.pools().count_seeks()});
  });
}

// Only those whose makers are there to play.
Result<json::array> open_challenges(const Call& call) {
  constexpr int most_considered = 100;
  constexpr std::size_t most_shown = 20;
  const auto open = call.context.store.read([&](store::Connection& db) {
    return Result<std::vector<protocol::NamedChallenge>>(store::read_challenges(
        store::ask_open_challenges(db, caller_or_nobody(call, db), most_considered)));
  });
  if (!open) return open.error();
  std::vector<PlayerId> makers;
  for (const protocol::NamedChallenge& challenge : *open) makers.push_back(challenge.from);
  const auto online = online_among(call, makers);
  if (!online) return online.error();
  json::array view;
  for (const protocol::NamedChallenge& challenge : *open) {
    if (view.size() == most_shown || std::ranges::count(*online, challenge.from) == 0) continue;
    view.push_back(protocol::challenge_view(challenge));
  }
  return view;
}

Answer lobby(const Call& call) {
  auto challenges = open_challenges(call);
  if (!challenges) return challenges.error();
  const auto count = count_players(call);
  if (!count) return count.error();
  const auto playing = call.context.store.read(
      [](store::Connection& db) { return Result<std::int64_t>(store::count_listed(db, "")); });
  if (!playing) return playing.error();
  json::array pools;
  for (const auto& [pool, waiting] : count->waiting) {
    json::object view = protocol::pool_view(pool);
    view["waiting"] = waiting;
    pools.push_back(std::move(view));
  }
  return json_response({{"online", count->online},
                        {"playing", *playing},
                        {"pools", std::move(pools)},
                        {"challenges", *std::move(challenges)}});
}

}  // namespace

Routes site_routes() {
  return {
      {"GET", "/api/v1/settings", settings, Lane::ordinary, Entry::anyone},
      {"GET", "/api/v1/lobby", lobby},
  };
}

}  // namespace crownhead::http
