#include "site/tournament/decide.hpp"

#include <algorithm>

namespace crownhead::tournament {
namespace {

// Each is an event, so without these a log could grow without end.
constexpr int most_changes_of_mind = 200;
constexpr int most_orders = 2000;

using Ruling = Result<std::optional<Happening>>;

Ruling happens(Happening what) { return std::optional(std::move(what)); }
Ruling no_change() { return std::optional<Happening>(); }

Error out_of_time(std::string_view reason, const char* message) {
  return {"wrong_phase", message, because(reason)};
}

Error is_over() { return out_of_time("tournament_over", "This tournament is over."); }

Error entry_closed() {
  return out_of_time("entry_closed", "It is too late to enter this tournament.");
}

Error too_many_changes() { return {"rate_limited", "That has been changed too often."}; }

Result<> has_room(const Tournament& tournament) {
  if (!tournament.takes_entries()) return entry_closed();
  const std::size_t most = most_entrants(tournament.terms->format);
  const bool has_many_leavers = tournament.entrants.size() >= 2 * most_entrants(Format::arena);
  if (tournament.listed() < most && !has_many_leavers) return Done{};
  return Error{"too_many",
               "This tournament is full: it takes " + std::to_string(most) + " players.",
               because("entrants", {{"most", most}})};
}

Result<> is_under_way(const Tournament& tournament) {
  if (tournament.phase == Phase::waiting) {
    return out_of_time("tournament_waiting", "This tournament has not started.");
  }
  return tournament.ending ? Result<>(is_over()) : Done{};
}

Ruling rule(const Tournament& tournament, const Return& back) {
  const Entrant& entrant = tournament.entrants[back.entrant];
  if (entrant.status == Status::removed) return was_removed();
  if (tournament.is_over()) return is_over();
  if (entrant.status == Status::active) return no_change();
  if (entrant.changes >= most_changes_of_mind) return too_many_changes();
  if (const auto room = entrant.is_listed ? Done{} : has_room(tournament); !room) {
    return room.error();
  }
  return happens(Returned{back.entrant});
}

Ruling rule(const Tournament& tournament, const Enter& enter) {
  for (Number number = 0; number < tournament.entrants.size(); ++number) {
    if (tournament.entrants[number].who.player != enter.who.player) continue;
    return rule(tournament, Return{number});
  }
  if (tournament.is_over()) return is_over();
  if (const auto room = has_room(tournament); !room) return room.error();
  return happens(Entered{enter.who});
}

Ruling rule(const Tournament& tournament, const Withdraw& withdraw) {
  if (tournament.entrants[withdraw.entrant].status != Status::active) return no_change();
  if (tournament.is_over()) return is_over();
  return happens(Withdrew{withdraw.entrant});
}

Ruling rule(const Tournament& tournament, const AskBye& ask) {
  const Entrant& entrant = tournament.entrants[ask.entrant];
  if (entrant.status == Status::removed) return was_removed();
  if (!entrant.is_listed) return not_entered();
  if (tournament.terms->format != Format::swiss || ask.round < 1 ||
      ask.round > tournament.rounds()) {
    return out_of_time("no_byes", "A bye is for one of the rounds of a Swiss.");
  }
  if (entrant.byes[ask.round] == ask.is_wanted) return no_change();
  if (tournament.ending) return is_over();
  if (ask.round <= tournament.round) {
    return out_of_time("round_paired", "That round has been paired already.");
  }
  if (entrant.changes >= most_changes_of_mind) return too_many_changes();
  return happens(ByeAsked{ask.entrant, ask.round, ask.is_wanted});
}

Ruling rule(const Tournament& tournament, const Start& /*start*/) {
  if (tournament.phase == Phase::cancelled) return is_over();
  if (tournament.phase != Phase::waiting) return no_change();
  if (!tournament.is_arena() && tournament.listed() < 2) {
    return out_of_time("too_few_players", "A tournament needs at least two players.");
  }
  return happens(Started{});
}

Ruling rule(const Tournament& tournament, const Hold& hold) {
  if (tournament.is_held == hold.is_wanted) return no_change();
  if (!hold.is_wanted) return happens(Released{});
  if (const auto running = is_under_way(tournament); !running) return running.error();
  if (tournament.orders >= most_orders) return too_many_changes();
  return happens(Held{});
}

Ruling rule(const Tournament& tournament, const StartRound& start) {
  if (tournament.is_arena()) return not_in_an_arena();
  if (start.round <= tournament.round) return no_change();
  if (const auto running = is_under_way(tournament); !running) return running.error();
  const bool waits_for_games = !tournament.open_boards.empty() && !tournament.is_league();
  if (waits_for_games || start.round > tournament.round + 1 || !tournament.has_rounds_left()) {
    return out_of_time("round_in_play", "The round before that one is not over.");
  }
  const bool is_due = tournament.next_round_at == tournament.last_event_at && !tournament.is_held;
  return is_due ? no_change() : happens(Hurried{});
}

Ruling rule(const Tournament& tournament, const Remove& remove) {
  if (tournament.entrants[remove.entrant].status == Status::removed) return no_change();
  if (tournament.is_over()) return is_over();
  if (const auto fair = is_impartial(tournament, remove.by); !fair) return fair.error();
  return happens(Removed{remove.entrant});
}

Ruling rule(const Tournament& tournament, const Correct& correct) {
  if (correct.board >= tournament.boards.size()) {
    return Error{"not_found", "This tournament has no such board."};
  }
  const Board& board = tournament.boards[correct.board];
  if (!board.score) return out_of_time("no_board_result", "That board has no result yet.");
  if (board.score == correct.score) return no_change();
  if (const auto allowed = allows_corrections(tournament); !allowed) return allowed.error();
  if (const auto fair = is_impartial(tournament, correct.by); !fair) return fair.error();
  if (tournament.orders >= most_orders) return too_many_changes();
  return happens(Corrected{correct.board, correct.score});
}

Ruling rule(const Tournament& tournament, const Finish& finish) {
  if (tournament.ending && tournament.phase != Phase::cancelled) return no_change();
  if (const auto running = is_under_way(tournament); !running) return running.error();
  if (const auto fair = is_impartial(tournament, finish.by); !fair) return fair.error();
  return happens(Closed{Ending::organiser});
}

Ruling rule(const Tournament& tournament, const Cancel& /*cancel*/) {
  if (tournament.phase == Phase::cancelled) return no_change();
  if (tournament.is_over()) return is_over();
  return happens(Cancelled{Ending::organiser});
}

}  // namespace

Decision decide(const Tournament& tournament, const Command& command, Instant now) {
  const Ruling ruling = std::visit(
      [&](const auto& one) -> Ruling {
        if constexpr (requires { one.entrant; }) {
          if (one.entrant >= tournament.entrants.size()) return not_entered();
        }
        return rule(tournament, one);
      },
      command);
  if (!ruling) return ruling.error();
  if (!*ruling) return Events{};
  return Events{{std::max(now, tournament.last_event_at), **ruling}};
}

Result<> allows_corrections(const Tournament& tournament) {
  if (tournament.phase == Phase::cancelled) return is_over();
  if (tournament.phase != Phase::finished || tournament.terms->fee == ledger::no_coins) {
    return Done{};
  }
  return out_of_time("prizes_paid", "The prizes have been paid, so the results stand.");
}

Result<> is_impartial(const Tournament& tournament, std::optional<Number> organiser) {
  const bool plays = organiser && *organiser < tournament.entrants.size() &&
                     tournament.entrants[*organiser].has_paid();
  if (!plays || tournament.terms->fee == ledger::no_coins || tournament.phase == Phase::waiting) {
    return Done{};
  }
  return Error{"forbidden", "With coins at stake, that is not for someone who plays too.",
               because("own_stake")};
}

Error was_removed() {
  return {"forbidden", "The organiser has removed you from this tournament.", because("removed")};
}

Error not_entered() {
  return {"not_a_player", "That player is not in this tournament.", because("not_entered")};
}

Error not_in_an_arena() { return out_of_time("arena", "An arena has no rounds."); }

}  // namespace crownhead::tournament
