// A player's finished matches: as a list, as one file, and as results.

#include <algorithm>
#include <map>

#include "games/records/date.hpp"
#include "server/http/caller.hpp"
#include "server/http/library/shelver.hpp"
#include "server/http/player_views.hpp"
#include "server/http/record_files.hpp"
#include "server/http/routes.hpp"

namespace crownhead::http {
namespace {

constexpr std::size_t most_openings = 30;

Result<std::optional<Instant>> day_in_query(const Call& call, const std::string& name) {
  const std::string_view text = call.query(name);
  if (text.empty()) return std::optional<Instant>();
  const auto date = records::read_date(text);
  if (date && date->is_exact && text.find('-') == 4) return std::optional<Instant>(date->day);
  return Error{"bad_query", "The parameter \"" + name + "\" must be a day such as 2026-05-17."};
}

Result<store::MatchFilter> filter_in(const Call& call) {
  constexpr auto results = std::to_array<std::string_view>({"win", "draw", "loss"});
  const json::object none;
  protocol::Fields faults(none, "bad_query");
  const auto result = faults.unwrap(call.choice_query("result", results));
  const auto side = faults.unwrap(call.choice_query("side", side_names));
  const auto last_day = faults.unwrap(day_in_query(call, "to"));
  store::MatchFilter filter{
      .game = faults.unwrap(game_in_query(call)),
      .opponent = faults.unwrap(player_in_query(call, "opponent")),
      .from = faults.unwrap(day_in_query(call, "from")),
  };
  if (faults.fault()) return *faults.fault();
  if (result) filter.result = static_cast<store::OwnResult>(*result);
  if (side) filter.seat = seat_at(*side);
  if (last_day) filter.before = *last_day + std::chrono::days{1};
  return filter;
}

// Runs `function(db, filter)` for the player in the path.
Answer read_history(const Call& call, const auto& function) {
  auto filter = filter_in(call);
  if (!filter) return filter.error();
  return call.context.store.read([&](store::Connection& db) -> Answer {
    const auto player = find_living(db, player_in_path(call));
    if (!player) return player.error();
    filter->player = player->id;
    if (caller_or_nobody(call, db) == player->id) filter->audience = store::Audience::the_player;
    return function(db, *filter);
  });
}

Answer list_past_matches(const Call& call) {
  const auto window = window_of(call);
  if (!window) return window.error();
  return read_history(call, [&](store::Connection& db, const store::MatchFilter& filter) {
    const auto page = store::load_past_matches(db, filter, *window);
    return json_response({{"matches", matches_view(page.items)}, {"total", page.total}});
  });
}

Answer download_past_matches(const Call& call) {
  if (const auto allowed = allow_search(call); !allowed) return allowed.error();
  const std::string_view name = call.request.path.back();
  const FileKind kind = file_kind(call.context.games, name.substr(name.find('.'))).value();
  return read_history(call, [&](store::Connection& db, const store::MatchFilter& filter) {
    std::vector<MatchId> ids;
    store::visit_results(db, filter, [&](const store::PastResult& past) {
      if (is_of_kind(call.context.games, past.game, kind)) ids.push_back(past.id);
    });
    const std::size_t count = ids.size();
    return streamed_records("games-" + std::to_string(number_of(filter.player)), kind, count,
                            [&context = call.context, ids = std::move(ids)](std::size_t index) {
                              return finished_record(context, ids[index]);
                            });
  });
}

// The most played first. `describe(view, key)` adds what each is of.
template <typename Key>
json::array tallies_view(const std::map<Key, store::Tally>& tallies, const auto& describe,
                         std::size_t most = SIZE_MAX) {
  std::vector<std::pair<Key, store::Tally>> sorted(tallies.begin(), tallies.end());
  std::ranges::sort(sorted, {}, [](const auto& one) {
    return std::pair(-(one.second.wins + one.second.draws + one.second.losses), one.first);
  });
  json::array view;
  for (const auto& [key, tally] : std::span(sorted).first(std::min(most, sorted.size()))) {
    json::object one = tally_view(tally);
    describe(one, key);
    view.push_back(std::move(one));
  }
  return view;
}

json::object results_view(store::Connection& db, const store::MatchFilter& filter) {
  store::Tally all;
  std::map<std::string, store::Tally> games;
  std::map<std::string, store::Tally> sides;
  std::map<std::string, store::Tally> clocks;
  std::map<std::pair<std::string, std::string>, store::Tally> openings;
  store::visit_results(db, filter, [&](const store::PastResult& past) {
    all.add(past.result);
    games[past.game].add(past.result);
    clocks[match::to_text(past.clock)].add(past.result);
    if (index_of(past.seat) < side_names.size()) {
      sides[std::string(side_names[index_of(past.seat)])].add(past.result);
    }
    if (past.opening) openings[{past.game, *past.opening}].add(past.result);
  });
  const auto named = [](const char* name) {
    return [name](json::object& view, const std::string& key) { view[name] = key; };
  };
  const auto describe_opening = [](json::object& view, const auto& key) {
    view["game"] = key.first;
    json::array& moves = view["moves"].emplace_array();
    for (std::string_view rest = key.second; !rest.empty();) {
      moves.emplace_back(take_until(rest, ' '));
    }
  };
  return {{"all", tally_view(all)},
          {"games", tallies_view(games, named("game"))},
          {"sides", tallies_view(sides, named("side"))},
          {"clocks", tallies_view(clocks, named("clock"))},
          {"openings", tallies_view(openings, describe_opening, most_openings)}};
}

Answer show_results(const Call& call) {
  if (const auto allowed = allow_search(call); !allowed) return allowed.error();
  shelve_latest(call.context);
  return read_history(call, [](store::Connection& db, const store::MatchFilter& filter) {
    return json_response(results_view(db, filter));
  });
}

}  // namespace

Routes history_routes() {
  return {
      {"GET", "/api/v1/players/{}/matches", list_past_matches},
      {"GET", "/api/v1/players/{}/matches.pdn", download_past_matches},
      {"GET", "/api/v1/players/{}/matches.pgn", download_past_matches},
      {"GET", "/api/v1/players/{}/matches.txt", download_past_matches},
      {"GET", "/api/v1/players/{}/results", show_results},
  };
}

}  // namespace crownhead::http
