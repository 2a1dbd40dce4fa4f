#include "site/match/decide.hpp"

#include <algorithm>

#include "site/match/endings.hpp"
#include "site/match/plans.hpp"
#include "site/match/refusals.hpp"
#include "site/match/slow.hpp"
#include "site/match/start.hpp"
#include "site/match/take_backs.hpp"
#include "site/match/timers.hpp"

namespace crownhead::match {
namespace {

Decision refuse(const Refusal& refusal) { return error_of(refusal); }

Decision nothing() { return Events{}; }

template <typename... Happenings>
Decision happen(Instant now, Happenings... what) {
  Events events;
  (events.push_back({now, std::move(what)}), ...);
  return events;
}

Decision refuse_outside_play(const Match& match) {
  return refuse(refusal_outside_play(match.is_over()));
}

Seated seated(Seat seat, const Entrant& entrant) {
  return {seat, entrant.player, entrant.rating, entrant.provisional};
}

// A move has several spellings, so other text is judged again where that ply was played.
bool repeats_a_played_move(const Match& match, const Move& move) {
  if (move.ply < 0 || move.ply >= match.plies()) return false;
  const PlayedMove& played = match.moves[move.ply];
  if (played.seat != move.seat) return false;
  if (played.text == move.text) return true;

  const auto verdict = state_before(match, move.ply)->judge(move.text);
  return verdict && verdict->move == played.text;
}

Decision decide(const Match& match, const Join& join, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  const auto seat = match.empty_seat();
  if (!seat) return refuse(refusal::match_full);
  const Seated taken = seated(*seat, join.entrant);
  if (!match.is_slow()) return happen(now, taken);
  if (!join.stakes_covered) return happen(now, taken, Cancelled{.reason = Reason::no_funds});
  return happen(now, taken, PlayStarted{});
}

Decision decide(const Match& match, const Ready& ready, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  if (match.phase == Phase::waiting) return refuse(refusal::no_opponent_yet);
  if (match.state_of(ready.seat).ready) return nothing();

  const Readied readied{ready.seat};
  if (!match.all_rivals(ready.seat, &SeatState::ready)) return happen(now, readied);
  if (!ready.stakes_covered) return happen(now, readied, Cancelled{.reason = Reason::no_funds});
  return happen(now, readied, CountdownStarted{});
}

Decision decide(const Match& match, const Move& move, Instant now) {
  if (repeats_a_played_move(match, move)) return nothing();
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  if (match.state_of(move.seat).withdrawal) return refuse(refusal::withdrawn);
  if (move.ply != match.plies()) return wrong_ply(move.ply, match.plies());
  if (move.seat != match.state->turn()) return refuse(refusal::not_your_turn);
  auto verdict = match.state->judge(move.text);
  if (!verdict) return verdict.error();

  Moved moved{.seat = move.seat, .move = std::move(verdict->move)};
  if (match.is_on_the_clock()) {
    const Millis turn = match.time_at(now) - match.turn_since;
    moved.charge = match.state_of(move.seat).clock.charge_for(turn, move.delay);
  }
  const auto& outcome = verdict->outcome;
  if (!outcome) return happen(now, std::move(moved));
  return happen(now, std::move(moved), finish_by(*outcome));
}

Decision decide(const Match& match, const Abort& abort, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  if (match.terms->tournament) return refuse(refusal::no_abort_in_a_tournament);
  if (!match.state_of(abort.seat).takes_part()) return refuse(refusal::withdrawn);
  if (match.is_binding()) return refuse(refusal::too_late_to_abort);
  if (match.is_invitation() && abort.seat != match.maker) {
    return happen(now, Unseated{abort.seat});
  }
  return happen(now, Cancelled{.by = abort.seat, .reason = Reason::aborted});
}

Decision decide(const Match& match, const MoveOn& move_on, Instant now) {
  if (match.is_over()) return nothing();
  const bool is_accepted = move_on.seat == match.maker && match.phase != Phase::waiting;
  if (is_accepted || !match.is_invitation()) return refuse(refusal::under_way);
  return decide(match, Abort{move_on.seat}, now);
}

Decision decide(const Match& match, const Resign& resign, Instant now) {
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  if (match.state_of(resign.seat).withdrawal) return refuse(refusal::withdrawn);
  return defeat(match, resign.seat, game::Exit::resigned, now);
}

Decision decide(const Match& match, const Forfeit& forfeit, Instant now) {
  if (match.is_binding()) return decide(match, Resign{forfeit.seat}, now);
  if (!match.terms->tournament || match.is_over()) return decide(match, Abort{forfeit.seat}, now);
  return happen(now, Cancelled{.by = forfeit.seat, .reason = Reason::aborted});
}

Decision decide(const Match& match, const Draw& draw, Instant now) {
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  if (!match.terms->is_duel()) return refuse(refusal::no_draws_at_a_table);
  if (!match.everyone_has_moved()) return refuse(refusal::too_early_for_draw);
  if (match.draw_offer == draw.seat) return nothing();
  if (match.draw_offer) return happen(now, Finished{.reason = Reason::agreement});

  const SeatState& offerer = match.state_of(draw.seat);
  if (const int wait = offerer.may_offer_draw_from - offerer.moves; wait > 0) {
    return Error{
        "draw_refused_recently",
        "You can offer a draw again after " + std::to_string(wait) + " more of your moves.",
        {{"moves", wait}}};
  }
  return happen(now, DrawOffered{draw.seat});
}

Decision decide(const Match& match, const DeclineDraw& decline, Instant now) {
  if (!match.draw_offer || match.draw_offer == decline.seat) return refuse(refusal::no_draw_offer);
  return happen(now, DrawDeclined{decline.seat});
}

Decision decide(const Match& match, const Decline& /*decline*/, Instant now) {
  if (match.is_over()) return nothing();
  if (!match.terms->invitee) return refuse(refusal::not_invited);
  if (match.phase != Phase::waiting) return refuse(refusal::under_way);
  return happen(now, Cancelled{.reason = Reason::declined});
}

Decision decide(const Match& match, const Void& /*order*/, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  return happen(now, Cancelled{.reason = Reason::voided});
}

Decision decide(const Match& match, const Rematch& rematch, Instant now) {
  if (match.phase != Phase::finished) return refuse(refusal::not_over);
  if (match.terms->tournament) return refuse(refusal::no_rematch_in_a_tournament);
  if (match.rematch) return nothing();
  if (now >= rematch_deadline(match)) return refuse(refusal::rematch_closed);
  if (match.state_of(rematch.seat).wants_rematch) return nothing();

  const RematchAsked asked{rematch.seat};
  const auto asking = std::ranges::count_if(match.seats, &SeatState::wants_rematch);
  if (asking + 1 < std::ssize(match.seats)) return happen(now, asked);
  return happen(now, asked, RematchStarted{rematch.next});
}

Decision decide(const Match& match, const DeclineRematch& decline, Instant now) {
  if (match.phase != Phase::finished) return refuse(refusal::not_over);
  if (match.rematch || now >= rematch_deadline(match)) return refuse(refusal::rematch_closed);
  if (std::ranges::none_of(match.seats, &SeatState::wants_rematch)) return nothing();
  return happen(now, RematchDeclined{decline.seat});
}

Decision decide(const Match& match, const Back& back, Instant now) {
  if (!match.terms->is_duel()) return refuse(refusal::no_coins_at_a_table);
  if (index_of(back.seat) >= match.seats.size()) return refuse(refusal::no_such_seat);
  const Backing* earlier = match.backing_by(back.backer);
  if (const auto bet = match.keyed_bets.find({back.backer, back.key});
      bet != match.keyed_bets.end()) {
    const bool same = earlier->seat == back.seat && bet->second == back.coins;
    return same ? nothing() : refuse(refusal::key_reused);
  }
  if (match.phase < Phase::countdown) return refuse(refusal::backing_not_open);
  if (match.backing_plies_left() == 0) return refuse(refusal::backing_closed);
  if (earlier && earlier->seat != back.seat) return refuse(refusal::other_side_backed);
  return happen(now, Backed{back.backer, back.seat, back.coins, back.key});
}

Decision decide(const Match& match, const Presence& presence, Instant now) {
  if (match.is_slow()) return nothing();
  const SeatState& state = match.state_of(presence.seat);
  if (match.is_over() || !state.takes_part() || state.connected == presence.connected) {
    return nothing();
  }
  if (!presence.connected) return happen(now, Left{presence.seat});

  const bool all_back = match.all_rivals(presence.seat, &SeatState::connected);
  if (match.pause && all_back) return happen(now, Returned{presence.seat}, Resumed{});
  return happen(now, Returned{presence.seat});
}

Decision decide(const Match& match, const Interruption& interruption, Instant now) {
  if (match.is_over() || match.is_slow()) return nothing();
  const Instant since = std::min(interruption.since.value_or(match.last_event_at), now);
  return happen(now, Paused{std::max(since - match.last_event_at, 0ms)});
}

Decision decide(const Match& match, const Expire& expire, Instant now) {
  if (match.is_over() || !match.is_slow()) return nothing();
  const Wait wait = wait_of(match);
  if (wait.since != expire.since || now < wait.earliest_end()) return nothing();
  return end_of(match, *next_timer(match, {}), now);
}

Decision decide(const Match& match, const Plan& plan, Instant /*now*/) {
  const auto lines = check_plan(match, plan);
  return lines ? nothing() : lines.error();
}

}  // namespace

std::optional<Seat> giver_of(const Command& command) {
  return std::visit(
      [](const auto& one) -> std::optional<Seat> {
        if constexpr (requires { one.seat; } && !requires { one.backer; }) return one.seat;
        return std::nullopt;
      },
      command);
}

Decision decide(const Match& match, const Command& command, Instant now) {
  return std::visit([&](const auto& one) { return decide(match, one, now); }, command);
}

Events opening(const Terms& terms, const std::vector<std::optional<Entrant>>& entrants,
               Instant now) {
  Events events{{now, Created{std::make_shared<const Terms>(terms)}}};
  for (const Seat seat : game::first_seats(terms.seats)) {
    if (const auto& entrant = entrants[index_of(seat)]) {
      events.push_back({now, seated(seat, *entrant)});
    }
  }
  const bool is_full = events.size() > terms.seats;
  if (is_full && terms.clock.is_slow()) events.push_back({now, PlayStarted{}});
  return events;
}

Events opening_without_ready_check(const Terms& terms,
                                   const std::vector<std::optional<Entrant>>& entrants,
                                   Instant now) {
  Events events = opening(terms, entrants, now);
  if (!terms.clock.is_slow()) events.push_back({now, CountdownStarted{}});
  return events;
}

Events rematch_opening(const Match& match, const std::vector<Entrant>& entrants,
                       const HouseRules& rules, const Deal& deal, Instant now) {
  Terms terms = *match.terms;
  terms.code.clear();
  terms.invitee.reset();
  terms.is_open = false;
  terms.waits_for_maker = false;
  terms.rules = rules;
  terms.deal = deal;
  terms.edition = game::latest_edition;
  std::vector<std::optional<Entrant>> moved_round(entrants.begin(), entrants.end());
  std::ranges::rotate(moved_round, moved_round.begin() + 1);
  return opening_without_ready_check(terms, moved_round, now);
}

}  // namespace crownhead::match
