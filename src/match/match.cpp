#include "match/match.hpp"

#include <algorithm>

namespace crownhead::match {

bool Match::everyone_has_moved() const {
  return std::ranges::all_of(seats, [](const Sitter& one) { return one.moves > 0; });
}

std::optional<Seat> Match::empty_seat() const {
  for (const Seat seat : all_seats) {
    if (!sitter(seat).seated) return seat;
  }
  return std::nullopt;
}

const Backing* Match::backing_by(PlayerId backer) const {
  const auto found = std::ranges::find(backings, backer, &Backing::backer);
  return found == backings.end() ? nullptr : &*found;
}

int Match::backing_plies_left() const {
  if (phase != Phase::countdown && phase != Phase::playing) return 0;
  return std::max(rules().backing_plies - plies(), 0);
}

std::optional<Seat> Match::running_clock() const {
  if (phase != Phase::playing || pause || !everyone_has_moved()) return std::nullopt;
  return state->turn();
}

Millis Match::clock_left(Seat seat, Instant now) const {
  const Millis left = sitter(seat).clock.left;
  if (phase != Phase::playing || !everyone_has_moved() || state->turn() != seat) return left;
  return std::clamp(left - (time_at(now) - turn_since), 0ms, left);
}

Result<Match> create(MatchId id, const Event& created, game::Catalogue games) {
  const auto* first = created.as<Created>();
  if (!first) return Error{"damaged", "The first event does not create the match."};
  const Terms& terms = *first->terms;
  const auto game = game::find(games, terms.game);
  if (!game) return game.error();
  auto state = (*game)->start(terms.position);
  if (!state) return state.error();

  Match match{
      .id = id, .terms = first->terms, .game = *game, .state = *std::move(state), .seq = 1};
  match.created_at = match.last_event_at = match.phase_since = created.at;
  for (Sitter& sitter : match.seats) sitter.clock = {terms.clock.bank, terms.rules.lag.most};
  return match;
}

Result<> fits(const Match& match, const Event& event) {
  const auto damaged = [&](const std::string& fault) {
    return Error{"damaged", "Event " + std::to_string(match.seq + 1) + ": " + fault};
  };
  if (event.as<Created>()) return damaged("the match is created twice.");
  if (event.as<Resumed>() && !match.pause) return damaged("the match is not paused.");
  if (event.as<CountdownStarted>() && match.empty_seat()) return damaged("a seat is empty.");
  if (const auto* moved = event.as<Moved>()) {
    if (match.phase != Phase::playing || moved->seat != match.state->turn()) {
      return damaged("the move is out of turn.");
    }
    const auto verdict = match.state->judge(moved->move);
    if (!verdict) return damaged(verdict.error().message);
  }
  return Done{};
}

Result<Match> replay(MatchId id, std::span<const Event> events, game::Catalogue games) {
  if (events.empty()) return Error{"damaged", "The match has no events."};
  auto match = create(id, events.front(), games);
  if (!match) return match;
  for (const Event& event : events.subspan(1)) {
    if (const auto sound = fits(*match, event); !sound) return sound.error();
    apply(*match, event);
  }
  return match;
}

}  // namespace crownhead::match
