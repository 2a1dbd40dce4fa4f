#include "site/pairing/swiss.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <tuple>
#include <utility>

#include "site/pairing/boards.hpp"

namespace crownhead::pairing {
namespace {

// By the higher score, then the lower, then the rank of the higher player. The bye is last.
void sort_boards(Boards& boards) {
  std::ranges::sort(boards, {}, [](const Board& board) {
    const auto& [higher, lower] = board;
    return std::tuple(lower == nullptr, -higher->score, lower != nullptr ? -lower->score : 0,
                      higher->number);
  });
}

// The rules that give way only when there is no round otherwise, the weightier first.
std::pair<int, bool> concessions(const Boards& boards) {
  int broken_limits = 0;
  bool has_bye_after_forfeit_win = false;
  for (const auto& [higher, lower] : boards) {
    if (lower != nullptr) {
      broken_limits += clash_of(higher->colours, lower->colours).broken_limits;
    } else {
      has_bye_after_forfeit_win = higher->has_won_by_forfeit;
    }
  }
  return {broken_limits, has_bye_after_forfeit_win};
}

bool leaves_another_round(std::span<const Entrant> entrants, const Boards& boards) {
  std::vector<Entrant> after(entrants.begin(), entrants.end());
  for (const auto& [higher, lower] : boards) {
    Entrant& own = after[higher - entrants.data()];
    if (lower != nullptr) {
      own.met.push_back(lower->number);
    } else {
      own.has_had_bye = true;
    }
  }
  return best_boards(after).has_value();
}

// Six players can pair three rounds so that there is no fourth. Then the lowest board gives way.
Boards without_dead_end(std::span<const Entrant> entrants, Boards best) {
  constexpr std::size_t largest_field = 32;  // each board that is tried costs two matchings
  if (entrants.size() > largest_field || leaves_another_round(entrants, best)) return best;
  for (const Board& board : std::views::reverse(best)) {
    auto other = best_boards(entrants, board);
    if (other && concessions(*other) <= concessions(best) &&
        leaves_another_round(entrants, *other)) {
      sort_boards(*other);
      return *std::move(other);
    }
  }
  return best;
}

Round with_seats(const Boards& boards, Seat top_seat) {
  Round round;
  for (const auto& [higher, lower] : boards) {
    if (lower == nullptr) {
      round.bye = higher->number;
      continue;
    }
    const Seat by_board = round.pairs.size() % 2 == 0 ? top_seat : opponent_of(top_seat);
    const Seat seat = seat_of_higher(higher->colours, lower->colours).value_or(by_board);
    round.pairs.push_back(seat == Seat{0} ? Pair{higher->number, lower->number}
                                          : Pair{lower->number, higher->number});
  }
  return round;
}

}  // namespace

std::optional<Round> pair_swiss(std::span<const Card> cards, const std::vector<bool>& present,
                                const SwissOptions& options) {
  assert(present.size() == cards.size());
  std::vector<Entrant> entrants = ranked_entrants(cards, present);
  if (entrants.empty()) return Round{};
  if (!options.has_colours) {
    for (Entrant& entrant : entrants) entrant.colours = {};
  }
  auto boards = best_boards(entrants);
  if (!boards) return std::nullopt;
  sort_boards(*boards);
  const bool has_more_rounds = std::cmp_less(cards.front().size() + 1, options.rounds);
  if (has_more_rounds) boards = without_dead_end(entrants, *std::move(boards));
  return with_seats(*boards, options.top_seat);
}

}  // namespace crownhead::pairing
