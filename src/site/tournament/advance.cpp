#include "site/tournament/advance.hpp"

#include <algorithm>

#include "site/match/start.hpp"
#include "site/tournament/openings.hpp"
#include "site/tournament/rounds.hpp"

namespace crownhead::tournament {
namespace {

constexpr Millis longest_rest_between_legs = 5s;

// An arena stops pairing here, so that it fits in memory.
constexpr std::size_t most_boards = 100'000;

// Nothing while it has a match, or waits for its first leg. In slow games both legs run together.
std::optional<Instant> due_time(const Tournament& tournament, BoardNumber number) {
  const Board& board = tournament.boards[number];
  if (board.match || board.score) return std::nullopt;
  if (board.leg == 0 || tournament.terms->clock.is_slow()) return board.since;
  const Board& first_leg = tournament.boards[number - 1];
  if (!first_leg.score) return std::nullopt;
  return first_leg.since + std::min(tournament.terms->pause, longest_rest_between_legs);
}

bool has_come(std::optional<Instant> time, Instant now) { return time && *time <= now; }

bool is_pairing_due(const Tournament& tournament, Instant now) {
  if (tournament.phase != Phase::playing || tournament.is_held || tournament.ending) return false;
  if (!tournament.is_arena()) return has_come(tournament.next_round_at, now);
  int waiting = 0;
  for (Number number = 0; number < tournament.entrants.size() && waiting < 2; ++number) {
    if (waits_for_a_game(tournament, number, now)) ++waiting;
  }
  return waiting == 2;
}

// No prize may go to someone who has been banned or deleted since their last game.
bool owes_prizes(const Tournament& tournament) {
  return tournament.phase == Phase::playing && tournament.ending &&
         tournament.open_boards.empty() && tournament.pot() != ledger::no_coins;
}

// Applies each event as it is decided, so that the next step sees it.
struct Director {
  Tournament tournament;
  const Findings& findings;
  Instant now;
  Events events;
  std::size_t ids_used = 0;

  void add(Happening what) { apply(tournament, events.emplace_back(Event{now, std::move(what)})); }

  Status status_of(Number entrant) const { return tournament.entrants[entrant].status; }

  // Whoever misses a game is not paired again until they say that they are back.
  void score(BoardNumber number, Score result) {
    add(Scored{number, result});
    if (tournament.terms->format == Format::round_robin) return;
    for (const Seat seat : game::first_seats(2)) {
      const Number player = tournament.boards[number].players[index_of(seat)];
      if (was_missed_by(result, seat) && status_of(player) == Status::active)
        add(Withdrew{player});
    }
  }

  void take_results() {
    for (const auto& [board, result] : findings.results) {
      if (board < tournament.boards.size() && !tournament.boards[board].score)
        score(board, result);
    }
  }

  void remove_those_who_left_the_site() {
    for (Number number = 0; number < findings.players.size(); ++number) {
      const bool has_left = !findings.players[number].may_play;
      if (has_left && tournament.entrants[number].has_paid()) add(Removed{number});
    }
  }

  void start_if_due() {
    if (!has_come(next_look(tournament), now)) return;
    if (!tournament.terms->starts_at) return add(Cancelled{Ending::lapsed});
    if (!tournament.is_arena() && tournament.listed() < 2) return add(Cancelled{Ending::too_few});
    add(Started{});
  }

  void close_if_due() {
    if (tournament.ending) return;
    if (tournament.is_arena()) {
      const bool is_full = tournament.boards.size() >= most_boards;
      if (is_full || has_come(tournament.ends_at(), now)) add(Closed{Ending::time_up});
    } else if (tournament.open_boards.empty() && !tournament.has_rounds_left()) {
      add(Closed{Ending::played_out});
    } else if (tournament.is_held && now >= tournament.last_event_at + longest_wait) {
      add(Closed{Ending::lapsed});
    }
  }

  void pair_those_who_wait() {
    std::vector<Number> waiting;
    for (Number number = 0; number < findings.players.size(); ++number) {
      const Whereabouts& player = findings.players[number];
      const bool is_free = player.is_online && !player.match;
      if (is_free && waits_for_a_game(tournament, number, now)) waiting.push_back(number);
    }
    auto pairs = pair_arena(tournament, std::move(waiting), now);
    if (!pairs.empty()) add(Paired{.pairs = std::move(pairs)});
  }

  void pair_next_round() {
    auto round = next_round(tournament);
    if (const auto* ending = std::get_if<Ending>(&round)) return add(Closed{*ending});
    add(std::get<Paired>(std::move(round)));
  }

  // Whether there is no use in waiting for that seat's player.
  bool is_out(BoardNumber number, Seat seat) const {
    const Board& board = tournament.boards[number];
    const Number player = board.players[index_of(seat)];
    if (status_of(player) == Status::removed) return true;
    if (tournament.terms->format == Format::round_robin && status_of(player) == Status::paused) {
      return true;
    }
    const auto first_leg = board.leg == 0 ? std::nullopt : tournament.boards[number - 1].score;
    return first_leg && was_missed_by(*first_leg, opponent_of(seat));
  }

  void open_or_forfeit(BoardNumber number, Instant due) {
    const bool first_is_out = is_out(number, Seat{0});
    const bool second_is_out = is_out(number, Seat{1});
    if (first_is_out || second_is_out) {
      return add(Scored{number, forfeit_by(first_is_out, second_is_out)});
    }
    const auto is_busy = [&](Number player) {
      return findings.players[player].match && !tournament.terms->clock.is_slow();
    };
    const auto [first, second] = tournament.boards[number].players;
    if (!is_busy(first) && !is_busy(second)) {
      if (ids_used < findings.unused_ids.size())
        add(Opened{number, findings.unused_ids[ids_used++]});
    } else if (now >= due + tournament.terms->patience) {
      score(number, forfeit_by(is_busy(first), is_busy(second)));
    }
  }

  void open_boards() {
    for (const BoardNumber number : std::vector(tournament.open_boards)) {
      const auto due = due_time(tournament, number);
      if (has_come(due, now)) open_or_forfeit(number, *due);
    }
  }

  void run() {
    take_results();
    remove_those_who_left_the_site();
    if (tournament.phase == Phase::waiting) start_if_due();
    if (tournament.phase != Phase::playing) return;
    close_if_due();
    if (!findings.players.empty()) {
      open_boards();
      if (is_pairing_due(tournament, now)) {
        tournament.is_arena() ? pair_those_who_wait() : pair_next_round();
      }
    }
    close_if_due();
    if (owes_prizes(tournament) && findings.players.empty()) return;
    if (tournament.ending && tournament.open_boards.empty()) add(Finished{});
  }
};

}  // namespace

bool needs_players(const Tournament& tournament, Instant now) {
  return is_pairing_due(tournament, now) || owes_prizes(tournament) ||
         std::ranges::any_of(tournament.open_boards, [&](BoardNumber number) {
           return has_come(due_time(tournament, number), now);
         });
}

Events advance(Tournament tournament, const Findings& findings, Instant now) {
  if (tournament.is_over()) return {};
  now = std::max(now, tournament.last_event_at);
  Director director{std::move(tournament), findings, now};
  director.run();
  return std::move(director.events);
}

std::optional<Instant> next_look(const Tournament& tournament) {
  if (tournament.is_over()) return std::nullopt;
  if (tournament.phase == Phase::waiting) {
    return tournament.terms->starts_at.value_or(tournament.created_at + longest_wait);
  }
  const auto needs_watching = [&](BoardNumber number) {
    return !tournament.boards[number].match || !tournament.terms->clock.is_slow();
  };
  const bool has_nothing_left = tournament.open_boards.empty() && !tournament.has_rounds_left();
  if (tournament.is_arena() || has_nothing_left ||
      std::ranges::any_of(tournament.open_boards, needs_watching)) {
    return Instant{};
  }
  return tournament.is_held ? tournament.last_event_at + longest_wait : tournament.next_round_at;
}

match::Events opening_of(const Tournament& tournament, const Board& board, const game::Game& game,
                         const Findings& findings, match::HouseRules rules, const Entropy& entropy,
                         Instant now) {
  const Terms& terms = *tournament.terms;
  // A round begins when the last game ends, and its other players may have put their phones down.
  if (!tournament.is_arena()) rules.first_move *= 2;
  const match::Terms its_terms{
      .game = terms.game,
      .clock = terms.clock,
      .listed = terms.is_public,
      .position = terms.openings.empty() ? match::draw_position(game, entropy)
                                         : position_after(game, terms.openings[board.opening]),
      .rules = rules,
      .deal = match::draw_deal(game, entropy),
      .tournament = tournament.id,
  };
  std::vector<std::optional<match::Entrant>> entrants;
  for (const Number number : board.players) {
    entrants.emplace_back(tournament.entrants[number].who)->player =
        findings.players[number].player;
  }
  return match::opening_without_ready_check(its_terms, entrants, now);
}

}  // namespace crownhead::tournament
