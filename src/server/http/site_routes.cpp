#include <algorithm>

#include "server/http/caller.hpp"
#include "server/http/gzip.hpp"
#include "server/http/people_views.hpp"
#include "server/http/published_settings.hpp"
#include "server/http/routes.hpp"
#include "server/store/people/challenges.hpp"
#include "server/store/shared/listings.hpp"
#include "server/store/shared/seeks.hpp"
#include "server/store/slow/seeks.hpp"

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

// In real time, only those whose makers are there to play.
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
    const bool can_start =
        challenge.terms.clock.is_slow() || std::ranges::count(*online, challenge.from) > 0;
    if (can_start && view.size() < most_shown) view.push_back(protocol::challenge_view(challenge));
  }
  return view;
}

json::array pools_view(const std::map<lobby::Pool, std::size_t>& counts) {
  json::array pools;
  for (const auto& [pool, waiting] : counts) {
    pools.emplace_back(protocol::pool_view(pool)).as_object()["waiting"] = waiting;
  }
  return pools;
}

Answer lobby(const Call& call) {
  auto challenges = open_challenges(call);
  if (!challenges) return challenges.error();
  const auto count = count_players(call);
  if (!count) return count.error();
  json::array slow_pools;
  const auto playing = call.context.store.read([&](store::Connection& db) {
    slow_pools = pools_view(store::count_slow_seeks(db, caller_or_nobody(call, db)));
    return Result<std::int64_t>(store::count_listed(db, ""));
  });
  if (!playing) return playing.error();
  return json_response({{"online", count->online},
                        {"playing", *playing},
                        {"pools", pools_view(count->waiting)},
                        {"slow_pools", std::move(slow_pools)},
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
