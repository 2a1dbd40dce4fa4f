// A club's ranks, and who may change whose.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace crownhead::community {

// In order.
enum class Rank { applicant, member, officer, owner };

inline constexpr auto rank_names =
    std::to_array<std::string_view>({"applicant", "member", "officer", "owner"});

inline constexpr int most_members = 1000;         // of a club, with its applicants
inline constexpr int most_clubs = 20;             // of a player
inline constexpr std::size_t longest_title = 60;  // of a club or a tournament

constexpr bool may_remove(std::optional<Rank> actor, Rank target) {
  return actor >= Rank::officer && actor > target;
}

// Officers only accept applicants. An owner who makes another becomes an officer.
constexpr bool may_rank(std::optional<Rank> actor, Rank target, Rank wanted) {
  return may_remove(actor, target) && wanted > Rank::applicant &&
         (actor == Rank::owner || wanted == Rank::member);
}

}  // namespace crownhead::community
