#include "site/tournament/tournament.hpp"

#include <algorithm>
#include <set>

#include "base/overloaded.hpp"
#include "site/pairing/berger.hpp"

namespace crownhead::tournament {
namespace {

bool is_in_order(const Tournament& tournament, const Paired& paired) {
  std::vector<Number> all = paired.half_byes;
  if (paired.bye) all.push_back(*paired.bye);
  for (const auto& [first, second] : paired.pairs) all.insert(all.end(), {first, second});
  const auto can_be_paired = [&](Number number) {
    return number < tournament.entrants.size() && tournament.entrants[number].is_listed &&
           (tournament.entrants[number].open_boards == 0 || tournament.is_league());
  };
  const bool is_next = tournament.is_arena()
                           ? paired.round == 0 && all.size() == 2 * paired.pairs.size()
                           : paired.round == tournament.round + 1 && tournament.has_rounds_left();
  return tournament.phase == Phase::playing && is_next &&
         std::ranges::all_of(all, can_be_paired) &&
         std::set(all.begin(), all.end()).size() == all.size();
}

bool names_what_there_is(const Tournament& tournament, const Event& event) {
  return std::visit(
      [&](const auto& what) {
        if constexpr (requires { what.entrant; }) return what.entrant < tournament.entrants.size();
        if constexpr (requires { what.board; }) return what.board < tournament.boards.size();
        return true;
      },
      event.what);
}

}  // namespace

std::size_t Tournament::listed() const {
  return std::ranges::count_if(entrants, &Entrant::is_listed);
}

int Tournament::rounds() const {
  if (terms->format != Format::round_robin) return terms->rounds;
  const std::size_t cycle = pairing::berger_rounds(std::max<std::size_t>(listed(), 2));
  return static_cast<int>(terms->is_double ? 2 * cycle : cycle);
}

bool Tournament::takes_entries() const {
  if (phase != Phase::playing) return phase == Phase::waiting;
  return is_arena() ? !ending : terms->format == Format::swiss && has_rounds_left();
}

std::optional<Instant> Tournament::ends_at() const {
  const auto start = started_at ? started_at : terms->starts_at;
  return is_arena() && start ? std::optional(*start + terms->duration) : std::nullopt;
}

Coins Tournament::pot() const {
  if (phase == Phase::cancelled) return ledger::no_coins;
  return {terms->fee.count * std::ranges::count_if(entrants, &Entrant::has_paid)};
}

bool fits(const Tournament& tournament, const Event& event) {
  if (tournament.seq == 0) return event.as<Created>() && are_sound(*event.as<Created>()->terms);
  if (!names_what_there_is(tournament, event)) return false;
  if (tournament.is_over() && !event.as<Corrected>()) return false;
  const auto& boards = tournament.boards;
  const auto& entrants = tournament.entrants;
  return std::visit(
      Overloaded{
          [](const Created&) { return false; },
          [&](const Entered&) { return tournament.takes_entries(); },
          [&](const Withdrew& one) { return entrants[one.entrant].status == Status::active; },
          [&](const Returned& one) {
            const Entrant& entrant = entrants[one.entrant];
            return entrant.status == Status::paused &&
                   (entrant.is_listed || tournament.takes_entries());
          },
          [&](const ByeAsked& asked) { return asked.round <= most_rounds; },
          [&](const Started&) { return tournament.phase == Phase::waiting; },
          [&](const Paired& paired) { return is_in_order(tournament, paired); },
          [&](const Opened& one) { return !boards[one.board].match && !boards[one.board].score; },
          [&](const Scored& one) { return !boards[one.board].score; },
          [&](const Corrected& one) { return boards[one.board].score.has_value(); },
          [&](const Hurried&) {
            return tournament.phase == Phase::playing && tournament.has_rounds_left() &&
                   (tournament.open_boards.empty() || tournament.is_league());
          },
          [&](const Closed&) { return tournament.phase == Phase::playing; },
          [&](const Finished&) { return tournament.ending && tournament.open_boards.empty(); },
          [](const auto&) { return true; },
      },
      event.what);
}

}  // namespace crownhead::tournament
