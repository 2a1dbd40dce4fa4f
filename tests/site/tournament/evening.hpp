// A tournament with no server around it: the test says who is there, and how each game ends.
#pragma once

#include <map>

#include <gmock/gmock.h>

#include "site/tournament/advance.hpp"
#include "site/tournament/decide.hpp"
#include "site/tournament/prizes.hpp"

namespace crownhead::tournament {

// Entrant N is the player N + 1, and the lower the number the higher the rating.
struct Evening {
  Evening(Terms terms, std::size_t players) {
    take({{now, Created{std::make_shared<const Terms>(std::move(terms))}}});
    while (state.entrants.size() < players) enter();
  }

  std::string enter() {
    const auto number = static_cast<std::int64_t>(state.entrants.size());
    return give(Enter{{PlayerId{number + 1}, 2000.0 - 10.0 * static_cast<double>(number)}});
  }

  // "ok", or else the error's reason or code.
  std::string give(const Command& command) {
    const Decision decision = decide(state, command, now);
    if (!decision) {
      const auto& [code, message, params] = decision.error();
      return params.empty() ? std::string(code) : std::get<std::string>(params.front().value);
    }
    take(*decision);
    settle();
    return "ok";
  }

  void wait(Millis time) {
    now += time;
    settle();
  }

  // The first of that entrant's boards that has no result.
  BoardNumber board_of(Number entrant) const {
    for (const BoardNumber number : state.open_boards) {
      if (std::ranges::count(state.boards[number].players, entrant) > 0) return number;
    }
    throw std::runtime_error("Entrant " + std::to_string(entrant) + " has no board.");
  }

  Number opponent_of(Number entrant) const {
    const auto [first, second] = state.boards[board_of(entrant)].players;
    return first == entrant ? second : first;
  }

  void end(BoardNumber board, Score score) { settle({{board, score}}); }
  void draws(Number entrant) { end(board_of(entrant), Score::draw); }

  void wins(Number entrant) {
    const BoardNumber board = board_of(entrant);
    end(board, state.boards[board].players[0] == entrant ? Score::first : Score::second);
  }

  void misses(Number entrant) {
    const auto [first, second] = state.boards[board_of(entrant)].players;
    end(board_of(entrant), forfeit_by(first == entrant, second == entrant));
  }

  // The games in play all go to the higher rating.
  void favourites_win() {
    for (const BoardNumber board : std::vector(state.open_boards)) {
      wins(std::ranges::min(state.boards[board].players));
    }
  }

  Standing standing(Number entrant) const {
    const auto all = standings_of(state);
    return *std::ranges::find(all, entrant, &Standing::entrant);
  }

  double points(Number entrant) const { return standing(entrant).half_points / 2.0; }

  // What each entrant has gained or lost.
  std::vector<std::int64_t> gains() {
    std::vector<std::int64_t> all;
    all.reserve(state.entrants.size());
    for (const Entrant& one : state.entrants) {
      all.push_back(purses[ledger::purse_of(one.who.player).name]);
    }
    return all;
  }

  Tournament state;
  Instant now = from_unix_ms(1'000'000'000'000);
  std::map<Number, Whereabouts> elsewhere;  // all others are online and free
  std::map<std::string, std::int64_t> purses;

 private:
  void take(const Events& events) {
    for (const Event& event : events) {
      EXPECT_TRUE(fits(state, event)) << "kind " << event.what.index();
      for (const ledger::Transfer& transfer : transfers_for(state, event)) {
        purses[transfer.from.name] -= transfer.coins.count;
        purses[transfer.to.name] += transfer.coins.count;
      }
      apply(state, event);
    }
  }

  void settle(const std::vector<Scored>& results = {}) {
    for (match::Seq before = 0; std::exchange(before, state.seq) != state.seq;) {
      Findings findings{.results = results};
      if (needs_players(state, now)) {
        for (Number number = 0; number < state.entrants.size(); ++number) {
          findings.players.push_back(elsewhere.contains(number) ? elsewhere[number]
                                                                : Whereabouts{.is_online = true});
        }
        findings.unused_ids.resize(most_matches_at_once);
      }
      const Events events = advance(state, findings, now);
      // Or else a server would sleep through it.
      if (!events.empty() && results.empty()) {
        EXPECT_LE(next_look(state).value_or(Instant::max()), now);
      }
      take(events);
    }
  }
};

inline Terms swiss(int rounds) { return {.format = Format::swiss, .rounds = rounds}; }
inline Terms arena() { return {.format = Format::arena, .duration = 1h, .pause = 3s}; }

inline Evening started(Terms terms, std::size_t players) {
  Evening evening(std::move(terms), players);
  EXPECT_EQ(evening.give(Start{}), "ok");
  return evening;
}

}  // namespace crownhead::tournament
