#include "match/decide.hpp"

#include <algorithm>

#include "match/refusals.hpp"
#include "match/timers.hpp"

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
  return refuse(match.is_over() ? refusal::over : refusal::not_started);
}

Seated seated(Seat seat, const Entrant& entrant) {
  return {seat, entrant.player, entrant.rating, entrant.provisional};
}

Reason reason_for(game::Ending ending) {
  switch (ending) {
    case game::Ending::no_moves: return Reason::no_moves;
    case game::Ending::repetition: return Reason::repetition;
    case game::Ending::move_rule: break;
  }
  return Reason::move_rule;
}

// A move has several spellings, so other text is judged again where that ply was played.
bool repeats_a_played_move(const Match& match, const Move& move) {
  if (move.ply < 0 || move.ply >= match.plies()) return false;
  const PlayedMove& played = match.moves[move.ply];
  if (played.seat != move.seat) return false;
  if (played.text == move.text) return true;

  const auto then = *match.game->start(match.terms->position);
  for (int ply = 0; ply < move.ply; ++ply) then->play(match.moves[ply].text);
  const auto verdict = then->judge(move.text);
  return verdict && verdict->move == played.text;
}

Decision decide(const Match& match, const Join& join, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  const auto seat = match.empty_seat();
  if (!seat) return refuse(refusal::match_full);
  return happen(now, seated(*seat, join.entrant));
}

Decision decide(const Match& match, const Ready& ready, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  if (match.phase == Phase::waiting) return refuse(refusal::no_opponent_yet);
  if (match.sitter(ready.seat).ready) return nothing();

  const Readied readied{ready.seat};
  if (!match.sitter(opponent_of(ready.seat)).ready) return happen(now, readied);
  if (!ready.stakes_covered) return happen(now, readied, Cancelled{.reason = Reason::no_funds});
  return happen(now, readied, CountdownStarted{});
}

Decision decide(const Match& match, const Move& move, Instant now) {
  if (repeats_a_played_move(match, move)) return nothing();
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  if (move.ply != match.plies()) {
    return Error{"wrong_ply", "The move is for ply " + std::to_string(move.ply) +
                                  ", but the match is at ply " + std::to_string(match.plies()) +
                                  "."};
  }
  if (move.seat != match.state->turn()) return refuse(refusal::not_your_turn);
  auto verdict = match.state->judge(move.text);
  if (!verdict) return verdict.error();

  Moved moved{.seat = move.seat, .move = std::move(verdict->move)};
  if (match.everyone_has_moved()) {
    const Millis turn = match.time_at(now) - match.turn_since;
    moved.charge = match.sitter(move.seat).clock.charge_for(turn, move.delay);
  }
  const auto& outcome = verdict->outcome;
  if (!outcome) return happen(now, std::move(moved));
  return happen(now, std::move(moved), Finished{outcome->winner, reason_for(outcome->ending)});
}

Decision decide(const Match& match, const Abort& abort, Instant now) {
  if (match.is_over()) return refuse(refusal::over);
  if (match.everyone_has_moved()) return refuse(refusal::too_late_to_abort);
  return happen(now, Cancelled{.by = abort.seat, .reason = Reason::aborted});
}

Decision decide(const Match& match, const Resign& resign, Instant now) {
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  return happen(now, Finished{opponent_of(resign.seat), Reason::resignation});
}

Decision decide(const Match& match, const Forfeit& forfeit, Instant now) {
  if (match.everyone_has_moved()) return decide(match, Resign{forfeit.seat}, now);
  return decide(match, Abort{forfeit.seat}, now);
}

Decision decide(const Match& match, const Draw& draw, Instant now) {
  if (match.phase != Phase::playing) return refuse_outside_play(match);
  if (!match.everyone_has_moved()) return refuse(refusal::too_early_for_draw);
  if (match.draw_offer == draw.seat) return nothing();
  if (match.draw_offer) return happen(now, Finished{.reason = Reason::agreement});

  const Sitter& offerer = match.sitter(draw.seat);
  if (const int wait = offerer.may_offer_draw_from - offerer.moves; wait > 0) {
    return Error{"draw_refused_recently", "You can offer a draw again after " +
                                              std::to_string(wait) + " more of your moves."};
  }
  return happen(now, DrawOffered{draw.seat});
}

Decision decide(const Match& match, const DeclineDraw& decline, Instant now) {
  if (match.draw_offer != opponent_of(decline.seat)) return refuse(refusal::no_draw_offer);
  return happen(now, DrawDeclined{decline.seat});
}

Decision decide(const Match& match, const Rematch& rematch, Instant now) {
  if (match.phase != Phase::finished) return refuse(refusal::not_over);
  if (match.rematch) return nothing();
  if (now >= rematch_deadline(match)) return refuse(refusal::rematch_closed);
  if (match.sitter(rematch.seat).wants_rematch) return nothing();

  const RematchAsked asked{rematch.seat};
  if (!match.sitter(opponent_of(rematch.seat)).wants_rematch) return happen(now, asked);
  return happen(now, asked, RematchStarted{rematch.next});
}

Decision decide(const Match& match, const DeclineRematch& decline, Instant now) {
  if (match.phase != Phase::finished) return refuse(refusal::not_over);
  if (match.rematch || now >= rematch_deadline(match)) return refuse(refusal::rematch_closed);
  if (std::ranges::none_of(match.seats, &Sitter::wants_rematch)) return nothing();
  return happen(now, RematchDeclined{decline.seat});
}

Decision decide(const Match& match, const Back& back, Instant now) {
  const Backing* earlier = match.backing_by(back.backer);
  if (earlier && earlier->keyed_bets.contains(back.key)) {
    const bool same = earlier->seat == back.seat && earlier->keyed_bets.at(back.key) == back.coins;
    return same ? nothing() : refuse(refusal::key_reused);
  }
  if (match.phase < Phase::countdown) return refuse(refusal::backing_not_open);
  if (match.backing_plies_left() == 0) return refuse(refusal::backing_closed);
  if (earlier && earlier->seat != back.seat) return refuse(refusal::other_side_backed);
  return happen(now, Backed{back.backer, back.seat, back.coins, back.key});
}

Decision decide(const Match& match, const Presence& presence, Instant now) {
  if (match.is_over() || match.sitter(presence.seat).connected == presence.connected) {
    return nothing();
  }
  if (!presence.connected) return happen(now, Left{presence.seat});

  const Sitter& other = match.sitter(opponent_of(presence.seat));
  const bool all_back = other.connected || !other.seated;
  if (match.pause && all_back) return happen(now, Returned{presence.seat}, Resumed{});
  return happen(now, Returned{presence.seat});
}

Decision decide(const Match& match, const Interruption&, Instant now) {
  return match.is_over() ? nothing() : happen(now, Paused{});
}

}  // namespace

Decision decide(const Match& match, const Command& command, Instant now) {
  return std::visit([&](const auto& one) { return decide(match, one, now); }, command);
}

Events opening(const Terms& terms, const std::array<std::optional<Entrant>, seat_count>& entrants,
               Instant now) {
  Events events{{now, Created{std::make_shared<const Terms>(terms)}}};
  for (const Seat seat : all_seats) {
    if (const auto& entrant = entrants[index_of(seat)]) {
      events.push_back({now, seated(seat, *entrant)});
    }
  }
  return events;
}

Events rematch_opening(const Match& match, const std::array<Entrant, seat_count>& entrants,
                       const HouseRules& rules, Instant now) {
  Terms terms = *match.terms;
  terms.code.clear();
  terms.rules = rules;
  Events events = opening(terms, {entrants[1], entrants[0]}, now);
  events.push_back({now, CountdownStarted{}});
  return events;
}

}  // namespace crownhead::match
