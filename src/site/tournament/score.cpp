#include "site/tournament/score.hpp"

namespace crownhead::tournament {

pairing::Outcome outcome_for(Score score, Seat seat) {
  using pairing::Outcome;
  if (score == Score::draw) return Outcome::draw;
  if (was_played(score)) {
    return (score == Score::first) == (seat == Seat{0}) ? Outcome::win : Outcome::loss;
  }
  const bool has_won = score != Score::voided && !was_missed_by(score, seat);
  return has_won ? Outcome::forfeit_win : Outcome::forfeit_loss;
}

std::optional<Score> score_of(const match::Match& match, const match::Event& event) {
  if (const auto* finished = event.as<match::Finished>()) {
    if (!finished->winner) return Score::draw;
    return finished->winner == Seat{0} ? Score::first : Score::second;
  }
  const auto* cancelled = event.as<match::Cancelled>();
  if (!cancelled) return std::nullopt;
  if (!cancelled->by) return Score::voided;
  const auto is_missing = [&](Seat seat) {
    const match::SeatState& state = match.state_of(seat);
    return seat == cancelled->by || (state.moves == 0 && !state.connected);
  };
  return forfeit_by(is_missing(Seat{0}), is_missing(Seat{1}));
}

}  // namespace crownhead::tournament
