// Handing out puzzles, and taking in their results.

#include <set>

#include "server/http/caller.hpp"
#include "server/http/puzzle_views.hpp"
#include "server/http/routes.hpp"
#include "site/accounts/secrets.hpp"

namespace crownhead::http {
namespace {

using Puzzles = std::vector<store::RatedPuzzle>;

constexpr std::size_t most_results = 100;

// A run climbs in steps, with a few puzzles on each.
constexpr int steps_of_a_run = 12;
constexpr int puzzles_on_a_step = 5;
constexpr double first_step = 600;
constexpr double height_of_a_step = 140;

// The daily one is for everybody: neither a gift, nor only for masters.
constexpr int easiest_daily = 1100;
constexpr int hardest_daily = 1900;

Error unknown_puzzle() { return {"unknown_puzzle", "There is no such puzzle."}; }

Result<std::string_view> offered_game(const Call& call, std::string_view name) {
  const auto game = game::find(call.context.games, name);
  if (!game) return game.error();
  if (!call.context.settings.offer.has_game((*game)->id())) return lobby::game_not_offered();
  return (*game)->id();
}

Result<std::string_view> required_game(const Call& call) {
  if (call.query("game").empty()) return Error{"bad_query", "The parameter \"game\" is missing."};
  return offered_game(call, call.query("game"));
}

Result<> stock_up(const Call& call, std::string_view game) {
  const auto is_there = call.context.store.read(
      [&](store::Connection& db) { return Result<bool>(store::has_shipped_set(db, game)); });
  if (is_there && *is_there) return Done{};
  return call.context.store.write([&](store::Connection& db) -> Result<> {
    store::add_shipped_set(db, call.context.settings.rating, game);
    return Done{};
  });
}

Result<store::PuzzleWish> wish_of(const Call& call) {
  const auto game = required_game(call);
  if (!game) return game.error();
  store::PuzzleWish wish{.game = *game};
  if (!call.query("theme").empty()) {
    const auto* theme = std::ranges::find(game::puzzle_themes, call.query("theme"));
    if (theme == game::puzzle_themes.end()) {
      return Error{"bad_query",
                   "The parameter \"theme\" must be shot, breakthrough, trap, ending or mate."};
    }
    wish.theme = theme - game::puzzle_themes.begin();
  }
  if (auto stocked = stock_up(call, *game); !stocked) return stocked.error();
  return wish;
}

// Among more than it needs, so that players of one strength don't all get the same.
Puzzles draw_near(store::Connection& db, const store::PuzzleWish& wish, std::size_t count) {
  constexpr std::size_t spare = 20;
  Puzzles puzzles = store::load_nearest(db, wish, count + spare);
  Random random(accounts::secure_random());
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    std::swap(puzzles[at], puzzles[at + random.below(puzzles.size() - at)]);
  }
  puzzles.resize(std::min(puzzles.size(), count));
  return puzzles;
}

Result<Puzzles> draw_for_caller(const Call& call, std::size_t count) {
  const auto asked = wish_of(call);
  if (!asked) return asked.error();
  return call.context.store.read([&](store::Connection& db) -> Result<Puzzles> {
    store::PuzzleWish wish = *asked;
    wish.untried_by = caller_or_nobody(call, db);
    wish.rating = store::progress_in(db, call.context.settings.rating, wish.untried_by, wish.game)
                      .rating.glicko.rating;
    Puzzles puzzles = draw_near(db, wish, count);
    wish.untried_by = {};
    if (puzzles.empty()) puzzles = draw_near(db, wish, count);
    return puzzles.empty() ? Result<Puzzles>(unknown_puzzle()) : puzzles;
  });
}

Answer list_answer(const Result<Puzzles>& puzzles) {
  if (!puzzles) return puzzles.error();
  json::array view;
  for (const store::RatedPuzzle& one : *puzzles) view.push_back(puzzle_view(one));
  return json_response({{"puzzles", std::move(view)}});
}

Answer next_puzzle(const Call& call) {
  const auto puzzles = draw_for_caller(call, 1);
  return puzzles ? Answer(json_response(puzzle_view(puzzles->front()))) : puzzles.error();
}

Answer puzzle_batch(const Call& call) {
  const auto count = call.whole_query("count", 1, 50, 20);
  return count ? list_answer(draw_for_caller(call, *count)) : count.error();
}

Answer puzzle_run(const Call& call) {
  const auto asked = wish_of(call);
  if (!asked) return asked.error();
  return list_answer(call.context.store.read([&](store::Connection& db) -> Result<Puzzles> {
    Puzzles run;
    std::set<std::string> taken;
    store::PuzzleWish wish = *asked;
    for (int step = 0; step < steps_of_a_run; ++step) {
      wish.rating = first_step + step * height_of_a_step;
      for (store::RatedPuzzle& one : draw_near(db, wish, puzzles_on_a_step)) {
        if (taken.insert(one.id).second) run.push_back(std::move(one));
      }
    }
    std::ranges::sort(run, {}, [](const store::RatedPuzzle& one) { return one.glicko.rating; });
    return run.empty() ? Result<Puzzles>(unknown_puzzle()) : run;
  }));
}

Answer puzzle_by_id(const Call& call, std::string_view id) {
  return call.context.store.read([&](store::Connection& db) -> Answer {
    const auto found = store::find_puzzle(db, call.context.settings.rating, id);
    return found ? Answer(json_response(puzzle_view(*found))) : unknown_puzzle();
  });
}

// From the shipped set by its estimates, so that nothing which happens during a day changes it.
Answer daily_puzzle(const Call& call) {
  const auto game = required_game(call);
  if (!game) return game.error();
  std::vector<std::string_view> ids;
  for (const auto& [id, puzzle] : store::shipped_set(*game).puzzles) {
    if (puzzle.rating >= easiest_daily && puzzle.rating <= hardest_daily) ids.push_back(id);
  }
  if (ids.empty()) return unknown_puzzle();
  return puzzle_by_id(call, ids[call.now().time_since_epoch() / 24h % ids.size()]);
}

Answer puzzle_counts(const Call& call) {
  json::array games;
  for (const game::Game* game : call.context.games) {
    if (!call.context.settings.offer.has_game(game->id())) continue;
    if (auto stocked = stock_up(call, game->id()); !stocked) return stocked.error();
    const auto count = call.context.store.read([&](store::Connection& db) {
      return Result<store::PuzzleCount>(store::count_puzzles(db, game->id()));
    });
    if (!count) return count.error();
    if (count->all == 0) continue;
    json::object themes;
    for (std::size_t at = 0; at < count->by_theme.size(); ++at) {
      if (count->by_theme[at] > 0) themes[game::puzzle_themes[at]] = count->by_theme[at];
    }
    games.push_back(
        {{"game", game->id()}, {"puzzles", count->all}, {"themes", std::move(themes)}});
  }
  return json_response({{"games", std::move(games)}});
}

Answer own_progress(const Call& call) {
  return read_as_caller(call, Needs::any_player, [&](store::Connection& db, const auto& caller) {
    return Answer(json_response({{"progress", progress_view(call, db, caller.profile.id)}}));
  });
}

struct PuzzleResult {
  std::string id;
  bool is_solved = false;
};

Result<std::vector<PuzzleResult>> read_results(const Call& call) {
  const auto body = call.body();
  if (!body) return body.error();
  const json::value* list = body->if_contains("results");
  if (!list || !list->is_array() || list->get_array().size() > most_results ||
      !std::ranges::all_of(list->get_array(), &json::value::is_object)) {
    return Error{"bad_request", "The field \"results\" must be a list of up to 100 objects."};
  }
  std::vector<PuzzleResult> results;
  for (const json::value& one : list->get_array()) {
    protocol::Fields fields(one.get_object(), "bad_request");
    results.push_back({fields.text("id"), fields.flag("solved")});
    if (fields.fault()) return *fields.fault();
  }
  return results;
}

Answer take_results(const Call& call) {
  const auto results = read_results(call);
  const rating::Policy& policy = call.context.settings.rating;
  return write_as_caller(
      call, Needs::any_player, [&](store::Connection& db, const auto& caller) -> Answer {
        if (!results) return results.error();
        const PlayerId player = caller.profile.id;
        json::array view;
        for (const auto& [id, is_solved] : *results) {
          const auto puzzle = store::find_puzzle(db, policy, id);
          if (!puzzle) continue;
          const auto earlier = store::find_try(db, player, id);
          const auto first =
              earlier ? *earlier
                      : store::add_try(db, policy, player, *puzzle, is_solved, call.now());
          view.push_back({{"id", id},
                          {"counted", !earlier},
                          {"before", first.before},
                          {"after", first.after}});
        }
        return json_response(
            {{"results", std::move(view)}, {"progress", progress_view(call, db, player)}});
      });
}

Answer take_run(const Call& call) {
  const auto body = call.body();
  return write_as_caller(
      call, Needs::any_player, [&](store::Connection& db, const auto& caller) -> Answer {
        if (!body) return body.error();
        protocol::Fields fields(*body, "bad_request");
        const auto game = fields.unwrap(offered_game(call, fields.text("game")));
        const auto score =
            fields.whole("score", 0, std::int64_t{steps_of_a_run} * puzzles_on_a_step);
        if (fields.fault()) return *fields.fault();
        store::note_run(db, call.context.settings.rating, caller.profile.id, game,
                        static_cast<int>(score));
        return json_response({{"progress", progress_view(call, db, caller.profile.id)}});
      });
}

}  // namespace

Routes puzzle_routes() {
  return {
      {"GET", "/api/v1/puzzles", puzzle_counts},
      {"GET", "/api/v1/puzzles/next", next_puzzle},
      {"GET", "/api/v1/puzzles/batch", puzzle_batch},
      {"GET", "/api/v1/puzzles/run", puzzle_run},
      {"GET", "/api/v1/puzzles/daily", daily_puzzle},
      {"GET", "/api/v1/puzzles/{}",
       [](const Call& call) { return puzzle_by_id(call, call.parameters[0]); }},
      {"GET", "/api/v1/me/puzzles", own_progress},
      {"POST", "/api/v1/me/puzzles/results", take_results},
      {"POST", "/api/v1/me/puzzles/runs", take_run},
  };
}

}  // namespace crownhead::http
