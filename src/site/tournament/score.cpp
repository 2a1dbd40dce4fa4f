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
  const auto forfeit_of = [&](Seat absentee) {
    const match::SeatState& other = match.state_of(opponent_of(absentee));
    if (other.moves == 0 && !other.connected) return Score::double_forfeit;
    return forfeit_by(absentee == Seat{0}, absentee != Seat{0});
  };
  if (const auto* cancelled = event.as<match::Cancelled>()) {
    return cancelled->by ? forfeit_of(*cancelled->by) : Score::voided;
  }
  const auto* finished = event.as<match::Finished>();
  if (!finished) return std::nullopt;
  if (!finished->winner) return Score::draw;
  // A game of cards binds from the deal, so there a no-show's match is finished, not cancelled.
  const Seat loser = opponent_of(*finished->winner);
  const bool stayed_away =
      finished->reason == match::Reason::timeout || finished->reason == match::Reason::abandonment;
  if (stayed_away && match.state_of(loser).moves == 0) return forfeit_of(loser);
  return finished->winner == Seat{0} ? Score::first : Score::second;
}

}  // namespace crownhead::tournament
