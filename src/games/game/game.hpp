// All that the site needs to know about a game.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/game/edition.hpp"
#include "games/game/seed.hpp"
#include "games/game/state.hpp"

namespace crownhead::game {

class MoveTree;
struct RecordFormat;

inline constexpr std::size_t most_seats = 6;
inline constexpr std::array<std::size_t, 1> two_seats{2};

// Those of a table for `count`, in the order of play.
inline std::span<const Seat> first_seats(std::size_t count) {
  static constexpr std::array<Seat, most_seats> all{Seat{0}, Seat{1}, Seat{2},
                                                    Seat{3}, Seat{4}, Seat{5}};
  return std::span(all).first(count);
}

// Where a match starts from.
enum class Start {
  fixed,  // the usual position, or one that the host gives
  drawn,  // one that is drawn by lot unless the host gives one, and is kept for a rematch
  dealt,  // one that is drawn for each match, of which each seat sees only a part until the end
};

struct Description {
  std::string_view id;
  std::string_view name;
  std::string_view alias;  // another id that input may use

  // The numbers of players that it can be played by, smallest first. Two is always one of them.
  std::span<const std::size_t> seat_counts = two_seats;

  std::span<const Ending> endings;

  // A rated match moves the game's own board and this one, which related games share. A game that
  // stands alone gives its id, and one that is never rated gives nothing. The audit replays old
  // matches by it, so it never changes.
  std::string_view rating_family;

  // A short game closes its backing sooner than the site would, before anyone can be about to win.
  int most_backing_plies = std::numeric_limits<int>::max();

  Start start = Start::fixed;

  // Changes to the rules that the host of a private match may choose. A dealt start names them.
  std::span<const std::string_view> options;

  // Besides the plain transcript, which every game has.
  const RecordFormat* record_format = nullptr;
};

// A set of rules. Games live as long as the program.
class Game {
 public:
  explicit Game(const Description& description) : description_(description) {}
  virtual ~Game() = default;

  const Description& description() const { return description_; }
  std::string_view id() const { return description_.id; }
  std::string_view name() const { return description_.name; }
  std::span<const std::size_t> seat_counts() const { return description_.seat_counts; }
  bool is_rated() const { return !description_.rating_family.empty(); }
  bool is_dealt() const { return description_.start == Start::dealt; }

  std::string_view side_name(Seat seat, std::size_t seats = 2) const {
    return name_side(seat, seats);
  }

  // Fails with "bad_seats", or with "bad_command" for an option that the game does not have.
  Result<> allows(std::size_t seats, std::span<const std::string> options = {}) const;

  // From the usual start, or from `position` if it is not empty. Fails as `allows` does, or with
  // "bad_position".
  Result<std::unique_ptr<State>> start(std::string_view position, std::size_t seats = 2,
                                       Edition edition = latest_edition,
                                       std::span<const std::string> options = {}) const;

  // A position for `start`, unless the start is fixed. The game `allows` the seats and options.
  virtual std::string draw(const Seed& /*seed*/, std::size_t /*seats*/,
                           std::span<const std::string> /*options*/) const {
    return {};
  }

  // Balanced openings to draw by lot: two or three moves from the usual start, with spaces
  // between.
  virtual std::span<const std::string_view> ballots() const { return {}; }

  // For perft, from the same positions. This one walks `State`; a game may have a quicker one.
  virtual Result<std::unique_ptr<MoveTree>> move_tree(std::string_view position) const;

 private:
  // In both, `seats` is one of `seat_counts`. A position must have that many players in it.
  virtual std::string_view name_side(Seat seat, std::size_t seats) const = 0;
  virtual Result<std::unique_ptr<State>> set_up(std::string_view position, std::size_t seats,
                                                Edition edition) const = 0;

  // For a game whose positions don't name their options. It `allows` these.
  virtual Result<std::unique_ptr<State>> set_up_with(std::span<const std::string> /*options*/,
                                                     std::string_view position, std::size_t seats,
                                                     Edition edition) const {
    return set_up(position, seats, edition);
  }

  Description description_;
};

using Catalogue = std::span<const Game* const>;

// By id or alias, in any letter case. Fails with "unknown_game", and lists the ids.
Result<const Game*> find(Catalogue games, std::string_view id);

}  // namespace crownhead::game
