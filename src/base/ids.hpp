// The names of seats, players, matches and the like, as types that cannot be mixed up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "base/random.hpp"

namespace crownhead {

// Seat 0 plays the side that moves first in the game's usual start.
enum class Seat : std::uint8_t {};

constexpr std::size_t index_of(Seat seat) { return static_cast<std::size_t>(seat); }
constexpr Seat seat_at(std::size_t index) { return static_cast<Seat>(index); }

// In a two-seat match.
constexpr Seat opponent_of(Seat seat) { return seat_at(1 - index_of(seat)); }

enum class PlayerId : std::int64_t {};

constexpr std::int64_t number_of(PlayerId player) { return static_cast<std::int64_t>(player); }

// Twelve random letters and digits: the id is all that guards a private match's address.
template <typename Thing>
class DrawnId {
 public:
  static DrawnId draw(const Entropy& entropy);
  static std::optional<DrawnId> parse(std::string_view text);

  std::string_view text() const { return {letters_.data(), letters_.size()}; }

  auto operator<=>(const DrawnId&) const = default;

 private:
  std::array<char, 12> letters_{};
};

using MatchId = DrawnId<struct OfAMatch>;
using TournamentId = DrawnId<struct OfATournament>;
using ClubId = DrawnId<struct OfAClub>;
using StudyId = DrawnId<struct OfAStudy>;

}  // namespace crownhead

template <>
struct std::hash<crownhead::MatchId> {
  std::size_t operator()(const crownhead::MatchId& id) const noexcept {
    return std::hash<std::string_view>{}(id.text());
  }
};
