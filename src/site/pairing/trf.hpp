// FIDE's tournament report file (TRF16), with the lines that pairing programs add to it.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "site/pairing/card.hpp"

namespace crownhead::pairing {

inline constexpr std::size_t most_trf_bytes = 16'000'000;
inline constexpr std::size_t most_trf_players = 5'000;
inline constexpr std::size_t most_trf_rounds = 200;

struct TrfPlayer {
  std::string name;
  int rating = 0;
  int rank = 0;

  bool operator==(const TrfPlayer&) const = default;
};

struct Trf {
  std::string name;
  int rounds = 0;  // planned, or 0 if unknown
  std::vector<TrfPlayer> players;
  std::vector<Card> cards;      // one for each player; when read, up to the last round paired
  std::vector<Number> excused;  // from the next round, in order
  Seat top_seat{0};             // of the top player in round 1

  bool operator==(const Trf&) const = default;
};

// In UTF-8, with a column for each character. A name is cut to 33, and loses its control codes.
std::string write_trf(const Trf& trf);

// From UTF-8. Fails with "bad_trf", and a message that names the line.
Result<Trf> read_trf(std::string_view text);

}  // namespace crownhead::pairing
