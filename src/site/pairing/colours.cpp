#include "site/pairing/colours.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace crownhead::pairing {
namespace {

constexpr Seat white{0};
constexpr Seat black{1};

int limits_broken_by(const Colours& in_white, const Colours& in_black) {
  return (in_white.is_barred[index_of(white)] ? 1 : 0) +
         (in_black.is_barred[index_of(black)] ? 1 : 0);
}

}  // namespace

Colours colours_of(const Card& card) {
  Colours colours;
  auto& [past, lead, wish, wanted, is_barred] = colours;
  for (const Line& line : card) {
    if (!is_game(line.outcome) || !line.seat) continue;
    past.push_back(*line.seat);
    lead += *line.seat == white ? 1 : -1;
  }
  if (past.empty()) return colours;

  const Seat last = past.back();
  const Seat commoner = lead > 0 ? white : black;
  const bool is_twice_running = past.size() >= 2 && past[past.size() - 2] == last;
  const bool is_two_ahead = std::abs(lead) >= 2;
  if (is_twice_running) is_barred[index_of(last)] = true;
  if (is_two_ahead) is_barred[index_of(commoner)] = true;

  const bool evens_out = is_two_ahead || (lead != 0 && !is_twice_running);
  wanted = opponent_of(evens_out ? commoner : last);
  wish = lead == 0 ? Wish::mild : Wish::strong;
  if (is_twice_running || is_two_ahead) wish = Wish::absolute;
  return colours;
}

Clash clash_of(const Colours& one, const Colours& other) {
  return {.broken_limits = std::min(limits_broken_by(one, other), limits_broken_by(other, one)),
          .denied = one.wanted == other.wanted ? std::min(one.wish, other.wish) : Wish::none};
}

std::optional<Seat> seat_of_higher(const Colours& higher, const Colours& lower) {
  if (higher.wish == Wish::none && lower.wish == Wish::none) return std::nullopt;
  const int in_white = limits_broken_by(higher, lower);
  const int in_black = limits_broken_by(lower, higher);
  if (in_white != in_black) return in_white < in_black ? white : black;

  const auto urgency = [](const Colours& own) { return std::pair(own.wish, std::abs(own.lead)); };
  if (urgency(lower) > urgency(higher)) return opponent_of(lower.wanted);
  if (urgency(higher) > urgency(lower) || higher.wanted != lower.wanted) return higher.wanted;

  // They swap the seats that they had when these last differed.
  const auto [own, theirs] = std::mismatch(higher.past.rbegin(), higher.past.rend(),
                                           lower.past.rbegin(), lower.past.rend());
  return own != higher.past.rend() && theirs != lower.past.rend() ? *theirs : higher.wanted;
}

}  // namespace crownhead::pairing
