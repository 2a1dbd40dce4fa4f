// Why a match ended, or a player is out of it: one of the site's reasons, or an ending of its
// game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace crownhead::match {

// It keeps its own copy of the name, since a stored event is read before its game is known.
class Reason {
 public:
  static const Reason timeout, resignation, abandonment, agreement;

  // Of a cancelled match.
  static const Reason not_ready, no_funds, no_first_move, aborted, damaged, declined, voided;

  constexpr Reason() = default;

  // Nothing unless the name is of small letters and underscores, and short enough.
  static constexpr std::optional<Reason> named(std::string_view name) {
    if (name.empty() || name.size() > longest) return std::nullopt;
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != name.npos) return std::nullopt;
    return Reason(name);
  }

  constexpr std::string_view name() const { return {letters_.data(), length_}; }

  bool is_the_sites() const;

  bool operator==(const Reason&) const = default;

 private:
  static constexpr std::size_t longest = 23;

  explicit constexpr Reason(std::string_view name)
      : length_(static_cast<std::uint8_t>(name.size())) {
    std::ranges::copy(name, letters_.begin());
  }

  std::array<char, longest> letters_{};
  std::uint8_t length_ = 0;
};

inline constexpr Reason Reason::timeout{"timeout"};
inline constexpr Reason Reason::resignation{"resignation"};
inline constexpr Reason Reason::abandonment{"abandonment"};
inline constexpr Reason Reason::agreement{"agreement"};
inline constexpr Reason Reason::not_ready{"not_ready"};
inline constexpr Reason Reason::no_funds{"no_funds"};
inline constexpr Reason Reason::no_first_move{"no_first_move"};
inline constexpr Reason Reason::aborted{"aborted"};
inline constexpr Reason Reason::damaged{"damaged"};
inline constexpr Reason Reason::declined{"declined"};
inline constexpr Reason Reason::voided{"voided"};

inline bool Reason::is_the_sites() const {
  static constexpr std::array all{timeout,   resignation, abandonment,   agreement,
                                  not_ready, no_funds,    no_first_move, aborted,
                                  damaged,   declined,    voided};
  return std::ranges::count(all, *this) > 0;
}

}  // namespace crownhead::match
