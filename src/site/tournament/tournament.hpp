// The state of one tournament, which only its events change.
#pragma once

#include <bitset>

#include "site/tournament/events.hpp"

namespace crownhead::tournament {

// The store keeps it by number, as it does the format.
enum class Phase { waiting, playing, finished, cancelled };
enum class Status { active, paused, removed };

inline constexpr auto phase_names =
    std::to_array<std::string_view>({"waiting", "playing", "finished", "cancelled"});
inline constexpr auto status_names =
    std::to_array<std::string_view>({"active", "paused", "removed"});

struct Entrant {
  match::Entrant who;  // as they entered
  Status status = Status::active;
  bool is_listed = true;  // false after leaving before the start
  std::bitset<most_rounds + 1> byes;
  bool has_had_half_bye = false;
  int changes = 0;  // of mind

  int open_boards = 0;
  Instant free_since;
  std::optional<Number> last_opponent;
  int seat_balance = 0;  // first seats, less second ones

  bool plays_in(int round) const { return status == Status::active && !byes[round]; }
  bool has_paid() const { return is_listed && status != Status::removed; }
};

struct Board {
  int round = 0;
  std::array<Number, 2> players{};  // by seat
  std::size_t leg = 0;              // the second follows the first in the list
  std::size_t opening = 0;
  Instant since;  // when it was paired, or else scored
  std::optional<MatchId> match;
  std::optional<Score> score;
  std::optional<Score> corrected_from;
};

// A round in which a player scores without a board.
struct Bye {
  int round = 0;
  Number entrant = 0;
  pairing::Outcome outcome{};
};

struct Tournament {
  TournamentId id;
  std::shared_ptr<const Terms> terms;
  match::Seq seq = 0;
  Phase phase = Phase::waiting;
  std::vector<Entrant> entrants;
  std::vector<Board> boards;
  std::vector<BoardNumber> open_boards;  // those with no score, in order
  std::vector<Bye> byes;
  int round = 0;
  bool is_held = false;
  int orders = 0;  // the organiser's holds and corrections
  std::optional<Ending> ending;

  Instant created_at;
  Instant last_event_at;
  std::optional<Instant> started_at;
  std::optional<Instant> next_round_at;
  std::optional<Instant> ended_at;

  bool is_arena() const { return terms->format == Format::arena; }
  bool is_over() const { return phase >= Phase::finished; }

  // Its rounds may overlap, since its pairings don't depend on results.
  bool is_league() const { return terms->format == Format::round_robin && terms->clock.is_slow(); }

  std::size_t listed() const;

  // All that are planned. In a round robin that depends on the list.
  int rounds() const;
  bool has_rounds_left() const { return !is_arena() && !ending && round < rounds(); }
  bool takes_entries() const;

  std::optional<Instant> ends_at() const;  // of an arena
  Coins pot() const;
};

// Whether an event from outside, such as from a disk, can be applied next.
bool fits(const Tournament& tournament, const Event& event);

// Takes an event that `decide` or `advance` gave, or that `fits`. The first is Created.
void apply(Tournament& tournament, const Event& event);

}  // namespace crownhead::tournament
