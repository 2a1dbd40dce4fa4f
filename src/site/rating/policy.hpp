// How the site uses Glicko-2: boards, time away, provisional ratings and the farming rule.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"
#include "site/rating/glicko.hpp"

namespace crownhead::rating {

// The board of the draughts variants together, which every player is shown to have.
inline constexpr std::string_view overall = "overall";

struct Policy {
  Glicko newcomer{.rating = 1500, .deviation = 350, .volatility = 0.06};
  double tau = 0.5;
  double max_volatility = 0.1;
  Millis idle_step = 24h;
  int provisional_games = 5;
  int leaderboard_games = 5;
  int farming_games = 5;
  Millis farming_window = 24h;

  bool operator==(const Policy&) const = default;
};

Constants constants_of(const Policy& policy);

// As it stood after the last game. Time away is worked out on reading, and never stored.
struct Rating {
  Glicko glicko;
  int games = 0;
  Instant last_played;

  bool operator==(const Rating&) const = default;
};

// A player's ratings by board. A board with no game is absent.
using Ratings = std::map<std::string, Rating, std::less<>>;

Rating stored(const Policy& policy, const Ratings& ratings, std::string_view board);

// With time away: what is shown, and what the next update starts from.
Glicko current(const Policy& policy, const Rating& rating, Instant now);

bool is_provisional(const Policy& policy, const Rating& rating);

// Two players' `meetings` are their rated games of one family that ended later than this.
Instant meetings_after(const Policy& policy, Instant now);

bool forbids_gain(const Policy& policy, int meetings);

enum class Score { loss, draw, win };

// Those that a match moves: its game's own, then its family's if that is another.
std::vector<std::string_view> boards_of(std::string_view game, std::string_view family);

struct RatedGame {
  std::string_view game;
  std::string_view family;
  Score first_players_score = Score::draw;
  Instant ended;
  int meetings = 0;
};

struct Change {
  std::string board;
  Rating before;
  Rating after;
  bool withheld = false;  // the farming rule stopped a gain, so `after` equals `before`

  bool operator==(const Change&) const = default;
};

// One for each of `boards_of` the game.
using Changes = std::vector<Change>;

// Both players' changes, each from the values that both had before the game.
std::array<Changes, 2> rate(const Policy& policy, const RatedGame& game, const Ratings& first,
                            const Ratings& second);

void apply(const Changes& changes, Ratings& ratings);

// The points that each result would add.
struct Forecast {
  double win = 0;
  double draw = 0;
  double loss = 0;
};

Forecast forecast(const Policy& policy, const Rating& own, const Rating& opponent, int meetings,
                  Instant now);

// What an account takes from a guest who signs in to it: the boards on which it has no game.
Ratings adoptable(const Ratings& account, const Ratings& guest);

}  // namespace crownhead::rating
