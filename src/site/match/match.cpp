#include "site/match/match.hpp"

#include <algorithm>

#include "site/match/start.hpp"

namespace crownhead::match {
namespace {

std::optional<Seat> seat_named_in(const Event& event) {
  return std::visit(
      [](const auto& what) -> std::optional<Seat> {
        if constexpr (requires { what.seat; }) return what.seat;
        if constexpr (requires { what.winner; }) return what.winner;
        if constexpr (requires { what.by; }) return what.by;
        return std::nullopt;
      },
      event.what);
}

bool has_a_known_reason(const Match& match, const Event& event) {
  if (const auto* withdrew = event.as<Withdrew>()) return withdrew->reason.is_the_sites();
  if (const auto* cancelled = event.as<Cancelled>()) return cancelled->reason.is_the_sites();
  const auto* finished = event.as<Finished>();
  if (!finished || finished->reason.is_the_sites()) return true;
  const game::Ending ending{finished->reason.name()};
  return std::ranges::count(match.game->description().endings, ending) > 0;
}

}  // namespace

std::optional<Seat> Match::sole_rival(Seat seat) const {
  std::optional<Seat> rival;
  for (const Seat other : all_seats()) {
    if (other == seat || !state_of(other).takes_part()) continue;
    if (rival) return std::nullopt;
    rival = other;
  }
  return rival;
}

bool Match::all_rivals(Seat seat, bool SeatState::* quality) const {
  return std::ranges::all_of(all_seats(), [&](Seat other) {
    return other == seat || !state_of(other).takes_part() || state_of(other).*quality;
  });
}

bool Match::is_invitation() const {
  return phase == Phase::waiting || (phase == Phase::ready_check && terms->waits_for_maker);
}

bool Match::awaits_maker() const {
  if (phase != Phase::ready_check || !terms->waits_for_maker || !maker) return false;
  return !state_of(*maker).connected || all_rivals(*maker, &SeatState::ready);
}

bool Match::everyone_has_moved() const {
  return std::ranges::all_of(seats,
                             [](const SeatState& one) { return one.moves > 0 || one.withdrawal; });
}

bool Match::is_binding() const {
  const bool has_a_prize = terms->rated || terms->stake != ledger::no_coins || terms->tournament;
  if (game->is_dealt() && has_a_prize) return phase >= Phase::playing;
  return everyone_has_moved() || state_of(state->turn()).moves > 0 ||
         std::ranges::any_of(seats, [](const SeatState& one) { return one.moves > 1; });
}

std::optional<Seat> Match::empty_seat() const {
  for (const Seat seat : all_seats()) {
    if (!state_of(seat).seated) return seat;
  }
  return std::nullopt;
}

const Backing* Match::backing_by(PlayerId backer) const {
  const auto found = std::ranges::find(backings, backer, &Backing::backer);
  return found == backings.end() ? nullptr : &*found;
}

int Match::backing_plies_left() const {
  if (!terms->is_duel() || (phase != Phase::countdown && phase != Phase::playing)) return 0;
  if (!terms->clock.has_bank()) return 0;
  const int open_for = std::min(rules().backing_plies, game->description().most_backing_plies);
  return std::max(open_for - plies() - plies_taken_back, 0);
}

std::optional<Seat> Match::running_clock() const {
  if (phase != Phase::playing || pause || !is_on_the_clock()) return std::nullopt;
  return state->turn();
}

Millis Match::clock_left(Seat seat, Instant now) const {
  const Millis left = state_of(seat).clock.left;
  if (phase != Phase::playing || !is_binding() || state->turn() != seat) return left;
  return std::clamp(left - (time_at(now) - turn_since), 0ms, left);
}

std::unique_ptr<game::State> state_before(const Match& match, int wanted_ply) {
  const Terms& terms = *match.terms;
  auto state =
      *match.game->start(start_of(terms, *match.game), terms.seats, terms.edition, terms.options);
  for (int ply = 0;; ++ply) {
    for (const Seat seat : match.all_seats()) {
      const auto& withdrawal = match.state_of(seat).withdrawal;
      if (withdrawal && withdrawal->ply == ply) state->withdraw(seat);
    }
    if (ply == wanted_ply) return state;
    state->play(match.moves[ply].text);
  }
}

Result<Match> create(MatchId id, const Event& created, game::Catalogue games) {
  const auto* first = created.as<Created>();
  if (!first) return Error{"damaged", "The first event does not create the match."};
  const Terms& terms = *first->terms;
  const auto game = game::find(games, terms.game);
  if (!game) return game.error();
  if (!terms.is_duel() && (terms.rated || terms.stake != ledger::no_coins)) {
    return Error{"damaged", "Only a match for two is rated or has stakes."};
  }
  if (!terms.options.empty() && terms.rated) {
    return Error{"damaged", "A match with house rules is never rated."};
  }
  if (terms.clock.is_slow() && (!terms.is_duel() || (*game)->is_dealt())) {
    return Error{"damaged", "Only a board game for two is played by the day."};
  }
  if (const auto allowed = (*game)->allows(terms.seats, terms.options); !allowed) {
    return allowed.error();
  }
  if (!has_a_sound_deal(terms, **game)) {
    return Error{"damaged", "The seed of the deal is not the one that the match committed to."};
  }
  auto state = (*game)->start(start_of(terms, **game), terms.seats, terms.edition, terms.options);
  if (!state) return state.error();

  Match match{
      .id = id, .terms = first->terms, .game = *game, .state = *std::move(state), .seq = 1};
  match.created_at = match.invited_since = match.last_event_at = match.phase_since = created.at;
  match.seats.assign(terms.seats, {.clock = {terms.clock.bank, terms.rules.lag.most}});
  return match;
}

bool has_its_seat(const Match& match, const Event& event) {
  const auto seat = seat_named_in(event);
  return !seat || index_of(*seat) < match.seats.size();
}

Result<> fits(const Match& match, const Event& event) {
  const auto damaged = [&](const std::string& fault) {
    return Error{"damaged", "Event " + std::to_string(match.seq + 1) + ": " + fault};
  };
  if (event.as<Created>()) return damaged("the match is created twice.");
  if (!has_its_seat(match, event)) return damaged("there is no such seat.");
  if (!has_a_known_reason(match, event)) return damaged("there is no such reason.");
  if (const auto* withdrew = event.as<Withdrew>()) {
    const bool others_go_on = match.phase == Phase::playing && !match.sole_rival(withdrew->seat);
    if (!others_go_on || match.state_of(withdrew->seat).withdrawal) {
      return damaged("the player can't withdraw.");
    }
  }
  if (event.as<Unseated>() && !match.is_invitation()) return damaged("the table is full.");
  if (const auto* took = event.as<TookBack>(); took && took->ply >= match.plies()) {
    return damaged("there is no such move to take back.");
  }
  if (const auto* asked = event.as<TakeBackAsked>();
      asked && std::ranges::count(match.moves, asked->seat, &PlayedMove::seat) == 0) {
    return damaged("the player has no move to take back.");
  }
  if (event.as<Resumed>() && !match.pause) return damaged("the match is not paused.");
  if ((event.as<CountdownStarted>() || event.as<PlayStarted>()) && match.empty_seat()) {
    return damaged("a seat is empty.");
  }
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
