// Who may moderate whom.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace crownhead::community {

// In order of rank.
enum class Role { none, moderator, admin };

inline constexpr auto role_names = std::to_array<std::string_view>({"none", "moderator", "admin"});

constexpr std::string_view name_of(Role role) { return role_names[static_cast<int>(role)]; }

constexpr std::optional<Role> role_named(std::string_view name) {
  const auto found = std::ranges::find(role_names, name);
  if (found == role_names.end()) return std::nullopt;
  return static_cast<Role>(found - role_names.begin());
}

// Never an equal: whoever can reset a password can become that player.
constexpr bool may_act_on(Role actor, Role target) { return actor > target; }

// So admins are made only on the command line.
constexpr bool may_give(Role actor, Role role) { return actor == Role::admin && role < actor; }

}  // namespace crownhead::community
