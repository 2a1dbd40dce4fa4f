// What a board counts as, and how that follows from the end of its match.
#pragma once

#include <array>
#include <string_view>

#include "site/match/match.hpp"
#include "site/pairing/card.hpp"

namespace crownhead::tournament {

// Named for the winner's seat. The store keeps these by number.
enum class Score {
  first,
  second,
  draw,
  first_by_forfeit,
  second_by_forfeit,
  double_forfeit,
  voided,
};

inline constexpr auto score_names =
    std::to_array<std::string_view>({"first", "second", "draw", "first_by_forfeit",
                                     "second_by_forfeit", "double_forfeit", "void"});

constexpr bool was_played(Score score) { return score <= Score::draw; }

// Of a board on which at least one of the two did not turn up.
constexpr Score forfeit_by(bool first_is_missing, bool second_is_missing) {
  if (first_is_missing && second_is_missing) return Score::double_forfeit;
  return first_is_missing ? Score::second_by_forfeit : Score::first_by_forfeit;
}

// Whether that seat's player did not turn up.
constexpr bool was_missed_by(Score score, Seat seat) {
  return score == Score::double_forfeit || score == forfeit_by(seat == Seat{0}, seat != Seat{0});
}

pairing::Outcome outcome_for(Score score, Seat seat);

// Nothing unless the event ends the match, to which it may or may not have been applied.
std::optional<Score> score_of(const match::Match& match, const match::Event& event);

}  // namespace crownhead::tournament
