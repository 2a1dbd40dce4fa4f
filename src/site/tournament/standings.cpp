#include "site/tournament/standings.hpp"

#include <algorithm>
#include <tuple>

namespace crownhead::tournament {
namespace {

using pairing::Outcome;
using Cells = std::vector<Cell>;

constexpr int wins_to_catch_fire = 2;

// The highest rating comes first, and then the earliest entry.
std::pair<double, std::int64_t> seed_of(const Tournament& tournament, Number entrant) {
  return {tournament.entrants[entrant].who.rating, -static_cast<std::int64_t>(entrant)};
}

std::vector<Number> seeding_of(const Tournament& tournament) {
  std::vector<Number> order;
  for (Number number = 0; number < tournament.entrants.size(); ++number) {
    if (tournament.entrants[number].is_listed) order.push_back(number);
  }
  std::ranges::sort(order, std::greater{}, [&](Number one) { return seed_of(tournament, one); });
  return order;
}

// By entrant.
std::vector<Cells> cells_of(const Tournament& tournament) {
  const std::size_t legs = tournament.terms->legs();
  Cells blank;
  for (int round = 1; round <= tournament.round; ++round) blank.insert(blank.end(), legs, {round});
  std::vector<Cells> cells(tournament.entrants.size(), blank);
  const auto cell_for = [&](Number entrant, int round, std::size_t leg) -> Cell& {
    return round == 0 ? cells[entrant].emplace_back() : cells[entrant][(round - 1) * legs + leg];
  };
  for (BoardNumber number = 0; number < tournament.boards.size(); ++number) {
    const Board& board = tournament.boards[number];
    for (const Seat seat : game::first_seats(2)) {
      Cell& cell = cell_for(board.players[index_of(seat)], board.round, board.leg);
      cell.board = number;
      cell.line = {board.players[index_of(opponent_of(seat))], seat,
                   board.score ? outcome_for(*board.score, seat) : Outcome::pending};
    }
  }
  for (const auto& [round, entrant, outcome] : tournament.byes) {
    for (std::size_t leg = 0; leg < legs; ++leg) {
      cell_for(entrant, round, leg).line.outcome = outcome;
    }
  }
  return cells;
}

// An arena's win is 2 and its draw 1, and twice that after two wins in a row. A forfeit is never
// doubled, and neither adds to a run nor ends the winner's.
void add_up(Standing& standing, bool is_arena) {
  int run = 0;
  for (Cell& cell : standing.cells) {
    const Outcome outcome = cell.line.outcome;
    cell.half_points = pairing::half_points(outcome) * (is_arena ? 2 : 1);
    if (is_arena && outcome != Outcome::pending && outcome != Outcome::forfeit_win) {
      if (run >= wins_to_catch_fire) cell.half_points *= 2;
      run = outcome == Outcome::win ? run + 1 : 0;
    }
    standing.half_points += cell.half_points;
  }
  standing.is_on_fire = run >= wins_to_catch_fire;
}

void add_performance(Standing& standing, const Tournament& tournament) {
  std::vector<double> opponents;
  int half_points = 0;
  for (const Cell& cell : standing.cells) {
    const auto score = cell.board ? tournament.boards[*cell.board].score : std::nullopt;
    if (!score || !was_played(*score)) continue;
    opponents.push_back(tournament.entrants[*cell.line.opponent].who.rating);
    half_points += pairing::half_points(cell.line.outcome);
  }
  standing.games = static_cast<int>(opponents.size());
  standing.performance = pairing::performance(opponents, half_points);
}

// More is better. Everyone in a round robin has the same opponents, so Buchholz says nothing.
auto merit_of(const Tournament& tournament, const Standing& standing) {
  const Format format = tournament.terms->format;
  return std::tuple{tournament.entrants[standing.entrant].status != Status::removed,
                    standing.half_points,
                    format == Format::swiss ? standing.tiebreaks.buchholz : 0,
                    standing.tiebreaks.sonneborn_berger,
                    format == Format::arena ? standing.performance : std::nullopt};
}

void rank(std::vector<Standing>& standings, const Tournament& tournament) {
  const auto merit = [&](const Standing& one) { return merit_of(tournament, one); };
  std::ranges::sort(standings, std::greater{}, [&](const Standing& one) {
    return std::pair{merit(one), seed_of(tournament, one.entrant)};
  });
  for (std::size_t at = 0; at < standings.size(); ++at) {
    const bool is_tied =
        at > 0 && !tournament.boards.empty() && merit(standings[at]) == merit(standings[at - 1]);
    standings[at].rank = is_tied ? standings[at - 1].rank : static_cast<int>(at) + 1;
  }
}

}  // namespace

Cards cards_of(const Tournament& tournament) {
  Cards all{seeding_of(tournament)};
  std::vector<Number> starting_numbers(tournament.entrants.size());
  for (Number at = 0; at < all.entrants.size(); ++at) starting_numbers[all.entrants[at]] = at;
  const std::vector<Cells> cells = cells_of(tournament);
  for (const Number entrant : all.entrants) {
    pairing::Card& card = all.cards.emplace_back();
    for (const Cell& cell : cells[entrant]) {
      pairing::Line& line = card.emplace_back(cell.line);
      if (line.opponent) line.opponent = starting_numbers[*line.opponent];
    }
  }
  return all;
}

std::vector<Standing> standings_of(const Tournament& tournament) {
  std::vector<Cells> cells = cells_of(tournament);
  std::vector<Standing> standings;
  for (const Number entrant : seeding_of(tournament)) {
    standings.push_back({.entrant = entrant, .cells = std::move(cells[entrant])});
    add_up(standings.back(), tournament.is_arena());
    add_performance(standings.back(), tournament);
  }
  if (!tournament.is_arena()) {
    const bool is_swiss = tournament.terms->format == Format::swiss;
    const auto tiebreaks =
        pairing::tiebreaks(cards_of(tournament).cards,
                           is_swiss ? pairing::System::swiss : pairing::System::round_robin);
    for (std::size_t at = 0; at < standings.size(); ++at) standings[at].tiebreaks = tiebreaks[at];
  }
  rank(standings, tournament);
  return standings;
}

}  // namespace crownhead::tournament
