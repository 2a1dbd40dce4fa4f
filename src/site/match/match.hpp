// The state of one match, which only its events change.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "games/game/game.hpp"
#include "site/match/events.hpp"

namespace crownhead::match {

using Seq = std::int64_t;

enum class Phase { waiting, ready_check, countdown, playing, finished, cancelled };

struct Withdrawal {
  Reason reason{};
  int ply = 0;  // the number of moves played before it
  Instant at;
};

// A seat, and whoever is in it.
struct SeatState {
  std::optional<Seated> seated;
  Clock clock;
  int moves = 0;                // with any that were taken back
  int may_offer_draw_from = 0;  // in moves of their own
  bool ready = false;
  bool connected = false;
  bool wants_rematch = false;
  bool was_refused_take_back = false;   // since their last move
  std::optional<Instant> missed_since;  // gone, while an opponent is there
  std::optional<Withdrawal> withdrawal;

  bool takes_part() const { return seated && !withdrawal; }
};

struct PlayedMove {
  std::string text;
  Seat seat{};
  Millis clock_left{};
};

// All that one spectator has put on the match.
struct Backing {
  PlayerId backer{};
  Seat seat{};
  Coins coins;
};

struct Conclusion {
  std::optional<Seat> winner;
  Reason reason{};
  std::optional<Seat> by;

  bool operator==(const Conclusion&) const = default;
};

struct Pause {
  Instant frozen_at;
  Instant began;
};

struct Match {
  MatchId id;
  std::shared_ptr<const Terms> terms;
  const game::Game* game = nullptr;
  std::unique_ptr<game::State> state;

  Seq seq = 0;
  Phase phase = Phase::waiting;
  std::vector<SeatState> seats;
  std::optional<Seat> maker;  // of a challenge
  std::vector<PlayedMove> moves;
  std::vector<Backing> backings;  // earliest backer first
  std::map<std::pair<PlayerId, std::string>, Coins> keyed_bets;
  std::optional<Seat> draw_offer;
  std::optional<Seat> take_back_offer;
  int take_backs = 0;
  int plies_taken_back = 0;
  std::optional<Conclusion> conclusion;
  std::optional<MatchId> rematch;
  bool stakes_locked = false;

  Instant created_at;
  Instant invited_since;  // the creation, moved on by every pause
  Instant last_event_at;
  Instant phase_since;
  Instant turn_since;
  std::optional<Pause> pause;

  const HouseRules& rules() const { return terms->rules; }
  const SeatState& state_of(Seat seat) const { return seats[index_of(seat)]; }
  SeatState& state_of(Seat seat) { return seats[index_of(seat)]; }
  int plies() const { return static_cast<int>(moves.size()); }
  bool is_over() const { return conclusion.has_value(); }
  bool is_slow() const { return terms->clock.is_slow(); }
  Millis time_for_a_slow_move() const { return terms->clock.days * rules().day; }
  std::span<const Seat> all_seats() const { return game::first_seats(seats.size()); }

  // Whether viewers see different things. Once a match is over, everyone sees all of it.
  bool has_secrets() const { return game->is_dealt() && !is_over(); }

  // The one other player who takes part, if there is just one.
  std::optional<Seat> sole_rival(Seat seat) const;

  // Whether all but this one of those who take part have `quality`.
  bool all_rivals(Seat seat, bool SeatState::* quality) const;

  // A challenge whose seats, but for the maker's, can still change hands.
  bool is_invitation() const;

  // An invitation's ready check stands still while its maker is away, or alone has yet to confirm.
  bool awaits_maker() const;

  bool everyone_has_moved() const;

  // From then on the clocks run, and whoever leaves loses. That is once everyone has moved, or
  // anyone has a second turn. With cards and a rating, coins or points at stake it is from the
  // deal, or a bad hand could be thrown in.
  bool is_binding() const;
  bool is_on_the_clock() const { return is_binding() && terms->clock.has_bank(); }

  std::optional<Seat> empty_seat() const;
  const Backing* backing_by(PlayerId backer) const;

  // Plies left in which spectators may back a player; 0 when they may not.
  int backing_plies_left() const;

  // `now`, or the moment at which a pause stopped time.
  Instant time_at(Instant now) const { return pause ? pause->frozen_at : now; }

  std::optional<Seat> running_clock() const;
  Millis clock_left(Seat seat, Instant now) const;
};

// As it stood before that move.
std::unique_ptr<game::State> state_before(const Match& match, int wanted_ply);

// From its first event. Fails if the game is unknown, or the position or the deal is unsound.
Result<Match> create(MatchId id, const Event& created, game::Catalogue games);

// Takes an event that `decide` gave, or that `fits`.
void apply(Match& match, const Event& event);

// False if the event names a seat beyond those of the match.
bool has_its_seat(const Match& match, const Event& event);

// Whether an event from outside, such as from a disk, can be applied. Fails with "damaged".
Result<> fits(const Match& match, const Event& event);

// `create`, then `apply` for each later event if it `fits`.
Result<Match> replay(MatchId id, std::span<const Event> events, game::Catalogue games);

}  // namespace crownhead::match
